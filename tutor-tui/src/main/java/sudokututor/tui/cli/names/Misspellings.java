package sudokututor.tui.cli.names;

import java.util.Collection;
import java.util.List;

/** Finds what someone probably meant by a mistyped name. */
final class Misspellings {
  private static final int LONGEST_NAME = 60;

  private Misspellings() {}

  /** The names that are a slip or two away or, failing that, that contain what was typed. */
  static List<String> among(Collection<String> names, String typed) {
    if (typed.length() > LONGEST_NAME) {
      return List.of();
    }
    int best = names.stream().mapToInt(name -> distance(name, typed)).min().orElse(0);
    boolean close = best <= Math.max(1, Math.min(3, typed.length() / 3));
    return names.stream()
        .filter(name -> close ? distance(name, typed) == best : isPartOf(typed, name))
        .toList();
  }

  private static boolean isPartOf(String typed, String name) {
    return typed.length() >= 3 && name.contains(typed);
  }

  /** Insertions, deletions, replacements and swaps of neighbours count one each. */
  private static int distance(String one, String other) {
    int[][] cost = new int[one.length() + 1][other.length() + 1];
    for (int i = 0; i <= one.length(); i++) {
      for (int j = 0; j <= other.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (one.charAt(i - 1) == other.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && one.charAt(i - 1) == other.charAt(j - 2)
            && one.charAt(i - 2) == other.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[one.length()][other.length()];
  }
}
