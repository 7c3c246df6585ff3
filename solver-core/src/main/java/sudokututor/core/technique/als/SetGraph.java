package sudokututor.core.technique.als;

import sudokututor.core.deduce.Analysis;
import sudokututor.core.grid.Bits;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.technique.engine.AlmostLockedSetIndex;

/**
 * How the almost locked sets of a position bear on each other. Sets are numbered with the smaller
 * first. A claim stands for "this set uses this digit"; claims that take their digit from the same
 * cells have the same effect, so they share a number and are worked out once.
 */
final class SetGraph {
  static final int NONE = -1;

  private final AlmostLockedSetIndex index;
  private final int[] members;
  private final int[] digits;
  private final int count;
  private final int words;
  private final int[] claims;
  private int claimCount;
  // For each claim, as 9 * set + digit - 1, the smallest set that makes it.
  private final int[] makers;
  private final long[] deprived;
  private final long[] reach;

  private SetGraph(AlmostLockedSetIndex index, CellSet area) {
    this.index = index;
    members = new int[index.count()];
    digits = new int[index.count()];
    int kept = 0;
    for (int set = 0; set < index.count(); set++) {
      if (area.containsAll(index.cells(set))) {
        digits[kept] = index.digitBits(set);
        members[kept++] = set;
      }
    }
    count = kept;
    words = (count + 63) / 64;
    claims = new int[9 * count];
    makers = new int[9 * count];
    numberClaims();
    deprived = new long[claimCount * words];
    reach = new long[claimCount * 18];
    findDeprived();
    for (int claim = 0; claim < claimCount; claim++) {
      findReach(claim);
    }
  }

  /** The graph of the sets that lie inside an area. */
  static SetGraph of(Analysis position, CellSet area) {
    return area.containsAll(position.board().emptyCells())
        ? position.shared(SetGraph.class, all -> new SetGraph(AlmostLockedSetIndex.of(all), area))
        : new SetGraph(AlmostLockedSetIndex.of(position), area);
  }

  /** The lowest digit of a bit mask of digits. */
  static int lowest(int digitBits) {
    return Bits.lowest(digitBits) + 1;
  }

  static int without(int digitBits, int digit) {
    return digitBits & ~(1 << (digit - 1));
  }

  Board board() {
    return index.board();
  }

  int count() {
    return count;
  }

  int claimCount() {
    return claimCount;
  }

  int digits(int set) {
    return digits[set];
  }

  int size(int set) {
    return Bits.count(digits[set]) - 1;
  }

  CellSet cells(int set) {
    return index.cells(members[set]);
  }

  AlmostLockedSet set(int set) {
    return new AlmostLockedSet(board(), cells(set));
  }

  /** The candidates that fall if the set uses the digit. */
  CellSet seeing(int set, int digit) {
    return index.seeing(members[set], digit);
  }

  /** {@link #NONE} if the set lacks the digit, or its using it would touch nothing. */
  int claim(int set, int digit) {
    return claims[9 * set + digit - 1] - 1;
  }

  int digitOf(int claim) {
    return makers[claim] % 9 + 1;
  }

  CellSet victims(int claim) {
    return seeing(makers[claim] / 9, digitOf(claim));
  }

  boolean deprives(int claim, int set) {
    return (deprived[claim * words + (set >> 6)] >>> set & 1) != 0;
  }

  /** The first set from this number on that must do without the claim's digit, or {@link #NONE}. */
  int nextDeprived(int claim, int from) {
    return nextDeprivedByBoth(claim, claim, from);
  }

  int nextDeprivedByBoth(int claim, int other, int from) {
    long unseen = -1L << from;
    for (int word = from >> 6; word < words; word++) {
      long found = deprived[claim * words + word] & deprived[other * words + word] & unseen;
      if (found != 0) {
        return 64 * word + Bits.lowest(found);
      }
      unseen = -1L;
    }
    return NONE;
  }

  /** The candidates of another digit that fall because some set is deprived by the claim. */
  CellSet reach(int claim, int digit) {
    return new CellSet(reach[18 * claim + 2 * digit - 2], reach[18 * claim + 2 * digit - 1]);
  }

  private void numberClaims() {
    // An open hash table of claim numbers, each one too high so that 0 means a free slot.
    int[] table = new int[2 * Integer.highestOneBit(9 * count + 1)];
    for (int set = 0; set < count; set++) {
      for (int left = digits[set]; left != 0; left &= left - 1) {
        int digit = lowest(left);
        CellSet seeing = seeing(set, digit);
        if (seeing.isEmpty()) {
          continue;
        }
        long mixed = (seeing.low() + 31 * seeing.high() + digit) * 0x9E3779B97F4A7C15L;
        int slot = (int) (mixed >>> 44) & (table.length - 1);
        while (table[slot] != 0 && !isClaim(table[slot] - 1, digit, seeing.low(), seeing.high())) {
          slot = (slot + 1) & (table.length - 1);
        }
        if (table[slot] == 0) {
          makers[claimCount++] = 9 * set + digit - 1;
          table[slot] = claimCount;
        }
        claims[9 * set + digit - 1] = table[slot];
      }
    }
  }

  private boolean isClaim(int claim, int digit, long low, long high) {
    CellSet victims = victims(claim);
    return digitOf(claim) == digit && victims.low() == low && victims.high() == high;
  }

  /** A set is deprived if it has the digit, and has it in no cell that the claim spares. */
  private void findDeprived() {
    long[] withCell = new long[Cell.LIMIT * words];
    long[] withDigit = new long[10 * words];
    for (int set = 0; set < count; set++) {
      for (Cell cell : cells(set)) {
        withCell[cell.index() * words + (set >> 6)] |= 1L << set;
      }
      for (int left = digits[set]; left != 0; left &= left - 1) {
        withDigit[lowest(left) * words + (set >> 6)] |= 1L << set;
      }
    }
    for (int claim = 0; claim < claimCount; claim++) {
      int digit = digitOf(claim);
      CellSet spared = board().places(digit).minus(victims(claim));
      int row = claim * words;
      System.arraycopy(withDigit, digit * words, deprived, row, words);
      for (long left = spared.low(); left != 0; left &= left - 1) {
        spare(row, withCell, Bits.lowest(left) * words);
      }
      for (long left = spared.high(); left != 0; left &= left - 1) {
        spare(row, withCell, (64 + Bits.lowest(left)) * words);
      }
    }
  }

  private void spare(int row, long[] withCell, int cellRow) {
    long[] sets = deprived;
    for (int word = 0; word < words; word++) {
      sets[row + word] &= ~withCell[cellRow + word];
    }
  }

  private void findReach(int claim) {
    int lost = digitOf(claim);
    for (int set = nextDeprived(claim, 0); set != NONE; set = nextDeprived(claim, set + 1)) {
      for (int left = without(digits[set], lost); left != 0; left &= left - 1) {
        int digit = lowest(left);
        CellSet seeing = seeing(set, digit);
        reach[18 * claim + 2 * digit - 2] |= seeing.low();
        reach[18 * claim + 2 * digit - 1] |= seeing.high();
      }
    }
  }
}
