package sudokututor.tui.worksheet;

import java.util.stream.Collectors;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Wording;
import sudokututor.tui.drawing.BoardDrawing;
import sudokututor.tui.drawing.Legend;
import sudokututor.tui.drawing.Scheme;
import sudokututor.tui.drawing.Svg;
import sudokututor.tui.picture.MarkedBoard;

/** Boards and their legends as SVG within the page. It prints even where backgrounds do not. */
record Figures(Wording words) {
  /** The page scales it. At this size the rules and the small digits print in proportion. */
  private static final int SIDE = 480;

  String board(MarkedBoard marked) {
    Message label = Message.of("worksheet.board").text("cells", marked.board().toString());
    return Html.element(
        "div",
        "board",
        Svg.of(BoardDrawing.of(marked.picture(), SIDE, Scheme.PRINT), words.say(label)));
  }

  /** What the marks on this board mean; nothing if it has none. */
  String legend(MarkedBoard marked) {
    String entries =
        Legend.of(marked.picture(), Scheme.PRINT).stream()
            .map(
                entry ->
                    Html.element(
                        "li", "", Svg.of(entry.sample(), ""), Svg.escaped(words.say(entry.name()))))
            .collect(Collectors.joining());
    return entries.isEmpty() ? "" : Html.element("ul", "legend", entries);
  }
}
