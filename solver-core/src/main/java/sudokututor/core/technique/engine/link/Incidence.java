package sudokututor.core.technique.engine.link;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import sudokututor.core.grid.Bits;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Elimination;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;
import sudokututor.core.proof.Truth;
import sudokututor.core.reasoning.Node;

/**
 * Candidates and truths as numbers, and which belongs to which. A candidate is an option of four
 * truths: its cell, and its digit in each of its three houses. A truth's options fit in nine bits.
 */
public final class Incidence {
  public static final int CANDIDATES = 9 * Cell.LIMIT;
  public static final int TRUTHS = 4 * Cell.LIMIT;
  public static final int OPTIONS = 0x1FF;
  public static final int NONE = -1;
  public static final int SIDES = 4;

  private static final Map<Geometry, Incidence> ALL =
      Arrays.stream(Geometry.values())
          .collect(Collectors.toUnmodifiableMap(size -> size, Incidence::new));

  private final List<House> houses;
  private final short[] truths = new short[4 * CANDIDATES];
  private final short[] bits = new short[4 * CANDIDATES];
  private final short[] options = new short[9 * TRUTHS];
  private final byte[] crossings = new byte[27 << 9];

  private Incidence(Geometry geometry) {
    houses = geometry.houses();
    for (int candidate = 0; candidate < CANDIDATES; candidate++) {
      join(candidate, 0, candidate / 9, candidate % 9);
    }
    Arrays.fill(crossings, (byte) NONE);
    for (int house = 0; house < houses.size(); house++) {
      List<Cell> cells = houses.get(house).cells().toList();
      int side = 1 + house / geometry.size();
      for (int at = 0; at < cells.size(); at++) {
        for (int digit = 0; digit < 9; digit++) {
          join(9 * cells.get(at).index() + digit, side, houseTruth(house, digit), at);
        }
      }
      noteCrossings(house, cells);
    }
  }

  public static Incidence of(Geometry geometry) {
    return Objects.requireNonNull(ALL.get(geometry));
  }

  private void join(int candidate, int side, int truth, int at) {
    truths[4 * candidate + side] = (short) truth;
    bits[4 * candidate + side] = (short) (1 << at);
    options[9 * truth + at] = (short) candidate;
  }

  private void noteCrossings(int house, List<Cell> cells) {
    for (int other = 0; other < houses.size(); other++) {
      int shared = 0;
      for (int at = 0; other != house && at < cells.size(); at++) {
        shared |= houses.get(other).contains(cells.get(at)) ? 1 << at : 0;
      }
      for (int some = shared; some != 0; some = (some - 1) & shared) {
        crossings[house << 9 | some] = (byte) other;
      }
    }
  }

  /** Side 0 is the candidate's cell; 1 to 3 are its box, row and column. */
  public int truth(int candidate, int side) {
    return truths[4 * candidate + side];
  }

  public int bit(int candidate, int side) {
    return bits[4 * candidate + side];
  }

  /** The candidate that the lowest bit of the mask stands for. */
  public int option(int truth, int mask) {
    return options[9 * truth + Bits.lowest(mask)];
  }

  /** The candidate's bit among the truth's options; 0 if it is not one of them. */
  public int bitIn(int truth, int candidate) {
    for (int side = 0; side < 4; side++) {
      if (truth(candidate, side) == truth) {
        return bit(candidate, side);
      }
    }
    return 0;
  }

  /** The same digit in another house that holds all these places, or {@link #NONE}. */
  public int crossing(int truth, int places) {
    int other = crossings[((truth - Cell.LIMIT) / 9) << 9 | places];
    return other == NONE ? NONE : houseTruth(other, truth % 9);
  }

  public boolean allIn(CellSet cells, int truth, int mask) {
    for (int left = mask; left != 0; left &= left - 1) {
      if (!cells.contains(cell(option(truth, left)))) {
        return false;
      }
    }
    return true;
  }

  public Truth named(int truth) {
    return isCell(truth)
        ? new Truth.OfCell(Cell.of(truth))
        : new Truth.OfHouse(truth % 9 + 1, houses.get((truth - Cell.LIMIT) / 9));
  }

  public static boolean isCell(int truth) {
    return truth < Cell.LIMIT;
  }

  public static Cell cell(int candidate) {
    return Cell.of(candidate / 9);
  }

  public static Candidate candidate(int candidate) {
    return new Candidate(cell(candidate), candidate % 9 + 1);
  }

  public static Node node(int candidate) {
    return Node.of(candidate % 9 + 1, cell(candidate));
  }

  public static int number(Candidate candidate) {
    return 9 * candidate.cell().index() + candidate.digit() - 1;
  }

  public static Conclusion elimination(int candidate) {
    return new Elimination(cell(candidate), candidate % 9 + 1);
  }

  private static int houseTruth(int house, int digit) {
    return Cell.LIMIT + 9 * house + digit;
  }
}
