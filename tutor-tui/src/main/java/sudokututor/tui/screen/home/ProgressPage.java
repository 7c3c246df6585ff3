package sudokututor.tui.screen.home;

import sudokututor.core.explain.Message;
import sudokututor.lessons.progress.ProgressReport;
import sudokututor.tui.app.Screen;
import sudokututor.tui.app.TextScreen;
import sudokututor.tui.view.Line;
import sudokututor.tui.view.Palette;
import sudokututor.tui.view.Style;

/** The progress report, with its table's heading and its bars picked out. */
final class ProgressPage {
  private ProgressPage() {}

  static Screen screen() {
    return TextScreen.of(
        Message.of("home.progress"),
        context -> {
          String heading = ProgressReport.heading(context.words());
          return ProgressReport.lines(context.progress(), context.now(), context.words()).stream()
              .map(line -> line.equals(heading) ? Line.of(line, Style.BOLD) : withBars(line))
              .toList();
        });
  }

  /** The text, with any bar of mastery as full and empty dots. */
  static Line withBars(String text) {
    Line line = Line.EMPTY;
    for (String part : text.split("(?<=[█░])|(?=[█░])", -1)) {
      // Blocks would run together with those of the rows above and below.
      line =
          switch (part) {
            case "█" -> line.plus("●", Palette.GOOD);
            case "░" -> line.plus("○", Style.FAINT);
            default -> line.plus(part);
          };
    }
    return line;
  }
}
