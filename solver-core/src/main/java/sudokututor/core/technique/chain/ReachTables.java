package sudokututor.core.technique.chain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import sudokututor.core.grid.Bits;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Elimination;
import sudokututor.core.grid.Placement;
import sudokututor.core.reasoning.Node;

/**
 * Which conclusions the chains from each node can reach, for every node at once and one length at a
 * time. It follows walks, which may cross themselves, so it bounds the search for a real chain; a
 * position with no chain is dismissed without any search.
 *
 * <p>A table has one row of bits for each node, and one bit, a slot, for each conclusion.
 */
final class ReachTables {
  /** Takes a conclusion that may hold whether a node is true or false. */
  interface Proved {
    void accept(int node, int slot);
  }

  private final LinkGraph graph;
  private final short[] slotOfCandidate = new short[Cell.LIMIT * 10];
  private final int[] candidateOfSlot;
  private final int eliminations;
  private final int words;
  // What follows directly from each node being true.
  private final long[] direct;
  // By number of strong links: what can follow from each node being false, and being true.
  private final List<long[]> ifFalse = new ArrayList<>();
  private final List<long[]> ifTrue = new ArrayList<>();
  // The same as ifFalse, by way of at least one grouped link.
  private final List<long[]> ifFalseGrouped = new ArrayList<>();
  private long[] ifTrueGrouped;
  private boolean anyProved;

  ReachTables(Board board, LinkGraph graph, boolean placements) {
    this.graph = graph;
    candidateOfSlot = new int[9 * board.emptyCells().size() + graph.size()];
    int slots = 0;
    int digits = graph.digits().bits();
    for (Cell cell : board.emptyCells()) {
      for (int left = board.candidateBits(cell.index()) & digits; left != 0; left &= left - 1) {
        int key = key(cell, Bits.lowest(left) + 1);
        slotOfCandidate[key] = (short) slots;
        candidateOfSlot[slots++] = key;
      }
    }
    eliminations = slots;
    int singles = 0;
    for (int node = 0; placements && node < graph.size(); node++) {
      singles += graph.node(node).isGroup() ? 0 : 1;
    }
    words = (slots + singles) / Long.SIZE + 1;
    direct = new long[graph.size() * words];
    for (int at = 0; at < graph.size(); at++) {
      Node node = graph.node(at);
      markClashes(board, at);
      if (placements && !node.isGroup()) {
        set(at, slots);
        candidateOfSlot[slots++] = key(node.cells().first(), node.digit());
      }
    }
    ifFalse.add(new long[direct.length]);
    ifFalseGrouped.add(ifFalse.get(0));
    ifTrueGrouped = ifFalse.get(0);
  }

  Conclusion conclusion(int slot) {
    Cell cell = Cell.of(candidateOfSlot[slot] / 10);
    int digit = candidateOfSlot[slot] % 10;
    return slot < eliminations ? new Elimination(cell, digit) : new Placement(cell, digit);
  }

  /** Whether the conclusion holds if the node is true. */
  boolean gives(int node, int slot) {
    return has(direct, node, slot);
  }

  /** Whether some conclusion holds whichever of two nodes is true. */
  boolean shareAConclusion(int one, int other) {
    for (int word = 0; word < words; word++) {
      if ((direct[one * words + word] & direct[other * words + word]) != 0) {
        return true;
      }
    }
    return false;
  }

  /** The slots of those conclusions. */
  BitSet sharedConclusions(int one, int other) {
    long[] shared = new long[words];
    for (int word = 0; word < words; word++) {
      shared[word] = direct[one * words + word] & direct[other * words + word];
    }
    return BitSet.valueOf(shared);
  }

  /** Whether it may follow from the node being false, in at most so many strong links. */
  boolean leadsTo(int node, int slot, int length, boolean grouped) {
    return has(table(length, grouped), node, slot);
  }

  /**
   * Reports, node by node, the slots that hold whether the node is true or false, by more than
   * {@code shorter} strong links and at most {@code length}.
   */
  void forEachProved(int shorter, int length, boolean grouped, Proved proved) {
    long[] any = table(length, false);
    for (int at = 0; at < any.length; at++) {
      long bits = direct[at] & any[at];
      if (bits != 0) {
        anyProved = true;
        bits &= table(length, grouped)[at] & ~table(Math.max(0, shorter), grouped)[at];
      }
      for (; bits != 0; bits &= bits - 1) {
        proved.accept(at / words, at % words * Long.SIZE + Bits.lowest(bits));
      }
    }
  }

  /** Whether no walk of this length has proved anything, and no longer one reaches further. */
  boolean isExhausted(int length) {
    return !anyProved && Arrays.equals(table(length, false), table(length - 1, false));
  }

  private long[] table(int length, boolean grouped) {
    List<long[]> tables = grouped ? ifFalseGrouped : ifFalse;
    while (tables.size() <= length) {
      tables.add(grouped ? nextGrouped() : next());
    }
    return tables.get(length);
  }

  /**
   * Links hold both ways, so each row that has grown is pushed on to its neighbours, and no other.
   */
  private long[] next() {
    int last = ifFalse.size() - 1;
    if (last == 0) {
      ifTrue.add(direct);
      return overStrongLinks(ifFalse.get(0), direct, ifFalse.get(0), true);
    }
    long[] on = overWeakLinks(ifTrue.get(last - 1), ifFalse.get(last), ifFalse.get(last - 1));
    ifTrue.add(on);
    return overStrongLinks(ifFalse.get(last), on, ifTrue.get(last - 1), true);
  }

  private long[] nextGrouped() {
    int last = ifFalseGrouped.size() - 1;
    long[] none = ifFalse.get(0);
    long[] onBefore = ifTrueGrouped;
    if (last > 0) {
      ifTrueGrouped =
          overWeakLinks(onBefore, ifFalseGrouped.get(last), ifFalseGrouped.get(last - 1));
    }
    long[] off = overStrongLinks(ifFalseGrouped.get(last), ifTrueGrouped, onBefore, true);
    return overStrongLinks(off, ifTrue.get(last), last == 0 ? none : ifTrue.get(last - 1), false);
  }

  /** The table with what has been added to another since before, passed over the weak links. */
  private long[] overWeakLinks(long[] table, long[] from, long[] before) {
    long[] grown = table;
    for (int node = 0; from != before && node < graph.size(); node++) {
      if (hasGrown(from, before, node)) {
        grown = grown == table ? table.clone() : grown;
        for (int other : graph.weak(node)) {
          merge(grown, other, from, node);
        }
      }
    }
    return grown;
  }

  /** The same over the strong links: all of them, or only the grouped ones. */
  private long[] overStrongLinks(long[] table, long[] from, long[] before, boolean plainToo) {
    long[] grown = table;
    for (int node = 0; from != before && node < graph.size(); node++) {
      if (hasGrown(from, before, node)) {
        grown = grown == table ? table.clone() : grown;
        for (int arc : graph.distinctArcs(node)) {
          if (plainToo || graph.isGrouped(arc)) {
            merge(grown, graph.head(arc), from, node);
          }
        }
      }
    }
    return grown;
  }

  private boolean hasGrown(long[] table, long[] before, int row) {
    for (int at = row * words, end = at + words; at < end; at++) {
      if (table[at] != before[at]) {
        return true;
      }
    }
    return false;
  }

  private void merge(long[] into, int row, long[] from, int fromRow) {
    int source = fromRow * words;
    for (int at = row * words, end = at + words; at < end; at++) {
      into[at] |= from[source++];
    }
  }

  private void markClashes(Board board, int at) {
    Node node = graph.node(at);
    for (Cell peer : graph.seeing(at).and(board.places(node.digit()))) {
      set(at, slotOfCandidate[key(peer, node.digit())]);
    }
    if (!node.isGroup()) {
      Cell cell = node.cells().first();
      int others = board.candidates(cell).and(graph.digits()).without(node.digit()).bits();
      for (; others != 0; others &= others - 1) {
        set(at, slotOfCandidate[key(cell, Bits.lowest(others) + 1)]);
      }
    }
  }

  private void set(int node, int slot) {
    direct[node * words + slot / Long.SIZE] |= 1L << slot;
  }

  private boolean has(long[] table, int node, int slot) {
    return (table[node * words + slot / Long.SIZE] & 1L << slot) != 0;
  }

  private static int key(Cell cell, int digit) {
    return 10 * cell.index() + digit;
  }
}
