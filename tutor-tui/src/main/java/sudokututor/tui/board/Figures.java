package sudokututor.tui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import sudokututor.core.explain.Wording;
import sudokututor.lessons.dialogue.Figure;
import sudokututor.tui.view.Line;
import sudokututor.tui.view.Palette;
import sudokututor.tui.view.Size;
import sudokututor.tui.view.Style;

/** Draws the pictures that go beside the board. */
public final class Figures {
  private static final int COUNT_WIDTH = 8;

  private Figures() {}

  public static List<Line> lines(Figure figure, Size room, Wording words) {
    if (figure instanceof Figure.Tree tree) {
      return TreeFigure.lines(tree, room, words);
    }
    return figure instanceof Figure.Flow flow
        ? FlowFigure.lines(flow, room, words)
        : race((Figure.Race) figure, room, words);
  }

  /** For each search its name, and under that a bar and the count where there are rows to spare. */
  private static List<Line> race(Figure.Race race, Size room, Wording words) {
    long most =
        Math.max(1, race.lanes().stream().mapToLong(Figure.Race.Lane::nodes).max().orElse(0));
    int width = room.columns() - COUNT_WIDTH;
    List<Line> lines = new ArrayList<>();
    List<Line> brief = new ArrayList<>();
    for (Figure.Race.Lane lane : race.lanes()) {
      Line name = Line.of(words.say(lane.name()));
      Line count =
          Line.of(String.format(Locale.ROOT, "%6d", lane.nodes()), Style.BOLD)
              .plus(lane.finished() ? " ✓" : "  ", Palette.GOOD);
      int length = (int) ((lane.nodes() * width + most - 1) / most);
      Line bar =
          Line.of("■".repeat(length), lane.finished() ? Palette.GOOD : Palette.KEY)
              .plus("·".repeat(width - length), Palette.RULE);
      lines.addAll(name.wrapped(room.columns()));
      lines.add(bar.plus(count));
      brief.add(name.within(width).padded(width).plus(count));
    }
    return lines.size() <= room.rows() ? lines : brief;
  }
}
