package sudokututor.tui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import sudokututor.core.explain.Wording;
import sudokututor.lessons.dialogue.Figure;
import sudokututor.lessons.dialogue.Scene;
import sudokututor.lessons.dialogue.Text;
import sudokututor.lessons.dialogue.Tone;
import sudokututor.tui.picture.Aids;
import sudokututor.tui.picture.MarkedBoard;
import sudokututor.tui.picture.Notes;
import sudokututor.tui.picture.Spot;
import sudokututor.tui.view.Area;
import sudokututor.tui.view.Canvas;
import sudokututor.tui.view.Chrome;
import sudokututor.tui.view.Line;
import sudokututor.tui.view.Palette;
import sudokututor.tui.view.Point;
import sudokututor.tui.view.Size;
import sudokututor.tui.view.Style;

/**
 * The page that every screen with a board shares: title, board, legend, figure, words and question.
 * Words that do not fit are split into leaves; the question stays in view on each.
 */
public record BoardPage(
    String title, BoardPicture picture, Optional<Figure> figure, Line body, Line question) {
  private static final int FIGURE_ROWS_BELOW = 4;

  /** A scene, with whatever its words and the question name marked on the board. */
  public static BoardPage of(String title, Scene scene, String question, Wording words) {
    Line body = Palette.badge(scene.text().isEmpty() ? Tone.NEUTRAL : scene.tone());
    for (int at = 0; at < scene.text().size(); at++) {
      body = body.plus(at == 0 ? "" : " ");
      for (Text.Span span : scene.text().get(at).spans(words)) {
        body = body.plus(span.text(), span.strong() ? Palette.TITLE : Style.PLAIN);
      }
    }
    BoardPicture picture =
        BoardPicture.of(scene.board(), scene.pencilled(), scene.marks())
            .marking(scene.mentions(words));
    return new BoardPage(title, picture, scene.figure(), body, Line.of(question, Palette.QUESTION));
  }

  public BoardPage with(UnaryOperator<BoardPicture> change) {
    return new BoardPage(title, change.apply(picture), figure, body, question);
  }

  /** The leaf after or before this one, as far as there is one. */
  public int turned(int leaf, boolean forwards, Size size, Wording words) {
    int last = bodyLeaves(layout(size), words).size() - 1;
    return forwards ? Math.min(last, leaf + 1) : Math.max(0, Math.min(last, leaf) - 1);
  }

  public Optional<Spot> spotAt(Point point, Size size) {
    Layout layout = layout(size);
    return new BoardView(picture, layout.form(), layout.origin()).spotAt(point);
  }

  /** Draws all but the two rows of keys. */
  public void draw(Canvas canvas, Wording words, int leaf) {
    Layout layout = layout(canvas.size());
    Chrome.title(canvas, title);
    new BoardView(picture, layout.form(), layout.origin()).draw(canvas);
    Size board = layout.form().size(picture.board().geometry());
    canvas.showPicture(
        new Area(layout.origin().column(), layout.origin().row(), board.columns(), board.rows()),
        new MarkedBoard(
                picture.board(),
                Notes.of(picture.notes()),
                picture.marks(),
                Aids.NONE,
                picture.cursor())
            .picture());
    canvas.put(layout.status(), Legend.lines(picture, words, layout.status()));
    List<List<Line>> leaves = bodyLeaves(layout, words);
    List<Line> lines = new ArrayList<>(figureLines(layout, words));
    lines.addAll(leaves.get(Math.min(leaf, leaves.size() - 1)));
    List<Line> asked = question.wrapped(layout.text().width());
    if (!lines.isEmpty()
        && !asked.isEmpty()
        && lines.size() + asked.size() < layout.text().height()) {
      lines.add(Line.EMPTY);
    }
    lines.addAll(asked);
    if (!layout.textBeside() && figure.isEmpty() && lines.size() + 1 < layout.text().height()) {
      // Where there is room to spare, a gap tells the legend from the words.
      lines.add(0, Line.EMPTY);
    }
    canvas.put(layout.text(), lines);
  }

  private List<List<Line>> bodyLeaves(Layout layout, Wording words) {
    int width = layout.text().width();
    int room =
        Math.max(
            1,
            layout.text().height()
                - figureLines(layout, words).size()
                - question.wrapped(width).size());
    List<Line> lines = body.wrapped(width);
    if (lines.size() <= room) {
      return List.of(lines);
    }
    Line more = Line.of(" ").plus(Chrome.keys(words, List.of("more")));
    List<List<Line>> leaves = new ArrayList<>();
    Line rest = body;
    while (rest.wrapped(width).size() > room) {
      List<Line> leaf = new ArrayList<>(rest.wrapped(width).subList(0, room));
      leaf.set(room - 1, leaf.get(room - 1).wrapped(width - more.length()).get(0));
      for (Line line : leaf) {
        rest =
            rest.slice(
                line.length() + (rest.text().startsWith(" ", line.length()) ? 1 : 0),
                rest.length());
      }
      leaf.set(room - 1, leaf.get(room - 1).plus(more));
      leaves.add(leaf);
    }
    leaves.add(rest.wrapped(width));
    return leaves;
  }

  private List<Line> figureLines(Layout layout, Wording words) {
    Area text = layout.text();
    Size room =
        new Size(
            text.width(),
            layout.textBeside()
                ? text.height() / 2 + 1
                : Math.max(FIGURE_ROWS_BELOW, text.height() / 2));
    List<Line> lines =
        new ArrayList<>(figure.map(shown -> Figures.lines(shown, room, words)).orElse(List.of()));
    if (layout.textBeside() && !lines.isEmpty()) {
      lines.add(Line.EMPTY);
    }
    return lines;
  }

  private Layout layout(Size size) {
    return Layout.of(size, picture.board().geometry());
  }
}
