package sudokututor.tui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.explain.Wording;
import sudokututor.lessons.dialogue.Figure;
import sudokututor.tui.view.Colour;
import sudokututor.tui.view.Line;
import sudokututor.tui.view.Palette;
import sudokututor.tui.view.Size;
import sudokututor.tui.view.Style;

/**
 * The method's flow diagram: down while the answer is no, and back to the top after a yes. The box
 * being tried is lit, and has a pointer.
 */
final class FlowFigure {
  private static final int USES_WIDTH = 4;
  private static final int EXIT_WIDTH = 7;

  private FlowFigure() {}

  static List<Line> lines(Figure.Flow flow, Size room, Wording words) {
    List<String> names = names(flow, words, true);
    if (widthOf(names) + EXIT_WIDTH + USES_WIDTH + 1 > room.columns()) {
      names = names(flow, words, false);
    }
    int width = widthOf(names);
    boolean spaced = room.rows() > 2 * flow.boxes().size() + 1;
    List<Line> lines = new ArrayList<>();
    lines.add(
        box(names.get(0), width, flow.lit().isEmpty())
            .plus("◀" + "─".repeat(EXIT_WIDTH - 2) + "╮", Style.FAINT));
    for (int at = 0; at < flow.boxes().size(); at++) {
      TechniqueId id = flow.boxes().get(at);
      boolean last = at == flow.boxes().size() - 1;
      if (spaced) {
        Line down = Line.of("   ▼ " + (at == 0 ? "" : words.say("figure.no")), Style.FAINT);
        lines.add(down.padded(width + EXIT_WIDTH).plus("│", Style.FAINT));
      }
      String yes = last ? "" : words.say("figure.yes");
      String exit = "─" + yes + "─".repeat(EXIT_WIDTH - yes.length() - 2) + (last ? "╯" : "┤");
      Line box = box(names.get(at + 1), width, flow.lit().equals(Optional.of(id)));
      lines.add(
          box.plus(exit, Style.FAINT)
              .plus(flow.uses(id) == 0 ? "" : " ×" + flow.uses(id), Style.BOLD));
    }
    return lines;
  }

  private static List<String> names(Figure.Flow flow, Wording words, boolean inFull) {
    List<String> names = new ArrayList<>(List.of(words.say("figure.candidates")));
    for (TechniqueId id : flow.boxes()) {
      names.add(
          words.say(
              inFull && !id.equals(TechniqueId.SEARCH)
                  ? Message.of("figure.is-there").with("technique", id.name())
                  : Message.of("figure.short." + id)));
    }
    return names;
  }

  private static int widthOf(List<String> names) {
    return 2 + names.stream().mapToInt(String::length).max().orElse(0);
  }

  private static Line box(String name, int width, boolean lit) {
    Line label = Line.of(" " + name).padded(width);
    return lit
        ? Line.of("▶", Palette.GOOD).plus(label.restyled(style -> Palette.style(Role.PLACE)))
        : Line.of("↓", Palette.RULE).plus(label.restyled(style -> Style.PLAIN.on(Colour.PANEL)));
  }
}
