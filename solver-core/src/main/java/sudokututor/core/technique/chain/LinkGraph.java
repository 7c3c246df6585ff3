package sudokututor.core.technique.chain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.reasoning.Node;
import sudokututor.core.reasoning.StrongLink;

/**
 * Strong links and the weak links between their ends, numbered for searching. An arc is a strong
 * link taken in one direction: link {@code n} has the arcs {@code 2n} and {@code 2n + 1}.
 */
final class LinkGraph {
  private final List<StrongLink> links;
  private final List<Node> nodes = new ArrayList<>();
  private final int[] tails;
  private final int[][] arcs;
  private final int[][] distinctArcs;
  private final int[][] weak;
  private final boolean[] grouped;
  private final CellSet[] seeing;
  private final DigitSet inPlay;

  /** For chains on one digit, no weak link joins the candidates of a cell. */
  LinkGraph(Geometry geometry, List<StrongLink> links, boolean oneDigit) {
    this.links = links;
    tails = new int[2 * links.size()];
    grouped = new boolean[links.size()];
    short[] singles = new short[Cell.LIMIT * 10];
    Map<Node, Integer> groups = new HashMap<>();
    for (int at = 0; at < links.size(); at++) {
      StrongLink link = links.get(at);
      tails[2 * at] = number(link.from(), singles, groups);
      tails[2 * at + 1] = number(link.to(), singles, groups);
      grouped[at] = link.isGrouped();
    }
    arcs = bucket(nodes.size(), tails);
    distinctArcs = withoutRepeats();
    seeing = new CellSet[size()];
    DigitSet digits = oneDigit ? DigitSet.EMPTY : geometry.digits();
    for (int at = 0; at < seeing.length; at++) {
      seeing[at] = geometry.commonPeers(node(at).cells());
      digits = digits.with(node(at).digit());
    }
    inPlay = digits;
    weak = weakLinks(singles, oneDigit);
  }

  /** The digits that its chains can conclude something about. */
  DigitSet digits() {
    return inPlay;
  }

  /** The cells that see all the cells of a node. */
  CellSet seeing(int node) {
    return seeing[node];
  }

  int size() {
    return nodes.size();
  }

  int arcCount() {
    return tails.length;
  }

  Node node(int number) {
    return nodes.get(number);
  }

  /** The arcs that leave a node. */
  int[] arcs(int node) {
    return arcs[node];
  }

  /** The same without those that only repeat another, as the links of overlapping sets often do. */
  int[] distinctArcs(int node) {
    return distinctArcs[node];
  }

  /** The nodes that cannot be true together with this one. */
  int[] weak(int node) {
    return weak[node];
  }

  int head(int arc) {
    return tails[arc ^ 1];
  }

  boolean isGrouped(int arc) {
    return grouped[arc >> 1];
  }

  StrongLink link(int arc) {
    return arc % 2 == 0 ? links.get(arc / 2) : links.get(arc / 2).reversed();
  }

  /** Single candidates are looked up in a table that holds their number plus one. */
  private int number(Node node, short[] singles, Map<Node, Integer> groups) {
    if (node.isGroup()) {
      Integer known = groups.putIfAbsent(node, size());
      return known == null ? add(node) : known;
    }
    int key = 10 * node.cells().first().index() + node.digit();
    if (singles[key] == 0) {
      singles[key] = (short) (add(node) + 1);
    }
    return singles[key] - 1;
  }

  private int add(Node node) {
    nodes.add(node);
    return nodes.size() - 1;
  }

  private int[][] withoutRepeats() {
    int[][] all = arcs.clone();
    // For each head, by a plain arc and by a grouped one: the last tail seen, plus one.
    int[] lastTail = new int[2 * size()];
    for (int node = 0; node < all.length; node++) {
      if (arcs[node].length > 3) {
        int[] kept = arcs[node].clone();
        int count = 0;
        for (int arc : arcs[node]) {
          int key = 2 * head(arc) + (isGrouped(arc) ? 1 : 0);
          kept[count] = arc;
          count += lastTail[key] == node + 1 ? 0 : 1;
          lastTail[key] = node + 1;
        }
        all[node] = Arrays.copyOf(kept, count);
      }
    }
    return all;
  }

  private int[][] weakLinks(short[] singles, boolean oneDigit) {
    int[] digits = new int[size()];
    for (int at = 0; at < digits.length; at++) {
      digits[at] = node(at).digit();
    }
    int[][] all = new int[size()][];
    int[] found = new int[size()];
    for (int[] alike : bucket(10, digits)) {
      long[] lows = new long[alike.length];
      long[] highs = new long[alike.length];
      for (int at = 0; at < alike.length; at++) {
        lows[at] = node(alike[at]).cells().low();
        highs[at] = node(alike[at]).cells().high();
      }
      for (int node : alike) {
        int count = 0;
        long unseenLow = ~seeing[node].low();
        long unseenHigh = ~seeing[node].high();
        for (int other = 0; other < lows.length; other++) {
          if (((lows[other] & unseenLow) | (highs[other] & unseenHigh)) == 0) {
            found[count++] = alike[other];
          }
        }
        int base = 10 * node(node).cells().first().index();
        int lastDigit = oneDigit || node(node).isGroup() ? 0 : 9;
        for (int digit = 1; digit <= lastDigit; digit++) {
          if (digit != digits[node] && singles[base + digit] > 0) {
            found[count++] = singles[base + digit] - 1;
          }
        }
        all[node] = Arrays.copyOf(found, count);
      }
    }
    return all;
  }

  /** For each key, the indices at which it occurs, in order. */
  private static int[][] bucket(int keyCount, int[] keys) {
    int[] sizes = new int[keyCount];
    for (int key : keys) {
      sizes[key]++;
    }
    int[][] buckets = new int[keyCount][];
    for (int key = 0; key < keyCount; key++) {
      buckets[key] = new int[sizes[key]];
    }
    for (int at = keys.length - 1; at >= 0; at--) {
      buckets[keys[at]][--sizes[keys[at]]] = at;
    }
    return buckets;
  }
}
