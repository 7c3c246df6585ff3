package sudokututor.tui.board;

import java.util.ArrayList;
import java.util.List;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.explain.Wording;
import sudokututor.lessons.dialogue.Figure;
import sudokututor.tui.view.Line;
import sudokututor.tui.view.Palette;
import sudokututor.tui.view.Size;
import sudokututor.tui.view.Style;

/**
 * A search's tree, with a row for each guess under the one that it follows. Where it is too long,
 * each failed branch folds into one row with the number of guesses in it, and the newest rows show.
 */
final class TreeFigure {
  private static final int LABEL_WIDTH = "r1c1=1 ✗ +99".length();
  private static final int INDENT = 2;

  private TreeFigure() {}

  static List<Line> lines(Figure.Tree tree, Size room, Wording words) {
    List<Figure.Tree.Node> nodes = tree.nodes();
    if (nodes.isEmpty()) {
      return List.of();
    }
    boolean folds = nodes.size() >= room.rows();
    List<Integer> shown = new ArrayList<>();
    for (int at = 0; at < nodes.size(); at += 1 + folded(nodes, at, folds)) {
      shown.add(at);
    }
    int above = Math.max(0, shown.size() - Math.max(0, room.rows() - 1));
    shown = shown.subList(above, shown.size());
    int deepest = shown.stream().mapToInt(at -> nodes.get(at).depth()).max().orElse(0);
    int hidden = Math.max(0, deepest + 1 - (room.columns() - LABEL_WIDTH - 1) / INDENT);
    List<Line> lines = new ArrayList<>();
    lines.add(
        above > 0
            ? Line.of(
                words.say(
                    Message.of("figure.earlier")
                        .count("count", shown.isEmpty() ? nodes.size() : shown.get(0))),
                Style.FAINT)
            : Line.of(words.say("figure.start"), Style.BOLD));
    for (int at : shown) {
      Line line = Line.EMPTY;
      int depth = nodes.get(at).depth();
      for (int level = Math.min(hidden, depth); level <= depth; level++) {
        boolean more = goesOn(nodes, at, level);
        line = line.plus(level < depth ? more ? "│ " : "  " : more ? "├╴" : "╰╴", Style.FAINT);
      }
      int folded = folded(nodes, at, folds);
      lines.add(
          line.plus(label(nodes.get(at)))
              .plus(folded > 0 ? " +" + folded : "", Style.FAINT)
              .within(room.columns()));
    }
    return lines;
  }

  /** How many guesses are folded into this one's row. */
  private static int folded(List<Figure.Tree.Node> nodes, int at, boolean folds) {
    int count = 0;
    while (folds
        && nodes.get(at).fate() == Figure.Tree.Fate.FAILED
        && at + count + 1 < nodes.size()
        && nodes.get(at + count + 1).depth() > nodes.get(at).depth()) {
      count++;
    }
    return count;
  }

  /** Whether the branch at this level has another guess further down. */
  private static boolean goesOn(List<Figure.Tree.Node> nodes, int after, int level) {
    for (int at = after + 1; at < nodes.size() && nodes.get(at).depth() >= level; at++) {
      if (nodes.get(at).depth() == level) {
        return true;
      }
    }
    return false;
  }

  private static Line label(Figure.Tree.Node node) {
    String guess = node.guess().toString();
    return switch (node.fate()) {
      case FAILED -> Line.of(guess, Style.FAINT).plus(" ✗", Palette.BAD);
      case SOLVED -> Line.of(guess + " ✓", Palette.GOOD);
      case OPEN -> Line.of(guess, Palette.style(Role.SUPPOSED)).plus(" ?", Style.FAINT);
    };
  }
}
