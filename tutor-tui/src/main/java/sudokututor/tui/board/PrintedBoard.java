package sudokututor.tui.board;

import sudokututor.core.explain.Wording;
import sudokututor.tui.picture.MarkedBoard;
import sudokututor.tui.picture.Picture;
import sudokututor.tui.picture.RoleNames;
import sudokututor.tui.view.Appearance;
import sudokututor.tui.view.Area;
import sudokututor.tui.view.Canvas;
import sudokututor.tui.view.Point;
import sudokututor.tui.view.Size;

/** A marked board and its legend as lines of plain text, for a command's output. */
public final class PrintedBoard {
  private static final int COLUMNS = 78;
  private static final int LEGEND_ROWS = 3;

  private PrintedBoard() {}

  /** The legend calls the marks what the words that go with them do. */
  public static String of(MarkedBoard marked, String said, Wording words, boolean ascii) {
    Picture picture = marked.picture();
    Appearance appearance = new Appearance(false, ascii);
    Size board = BoardForm.LARGE_RULED.size(picture.geometry());
    Canvas canvas = new Canvas(new Size(COLUMNS, board.rows() + LEGEND_ROWS), appearance);
    new TextBoard(picture, BoardForm.LARGE_RULED, new Point(0, 0)).draw(canvas, appearance);
    Area legend = new Area(2, board.rows(), COLUMNS - 2, LEGEND_ROWS);
    canvas.put(legend, new Legend(new RoleNames(picture, said, words), appearance).lines(legend));
    return canvas.frame().text().stripTrailing();
  }
}
