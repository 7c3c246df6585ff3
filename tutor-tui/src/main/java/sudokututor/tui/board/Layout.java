package sudokututor.tui.board;

import sudokututor.core.grid.Geometry;
import sudokututor.tui.view.Area;
import sudokututor.tui.view.Point;
import sudokututor.tui.view.Size;

/**
 * How a window is shared: the roomiest board that leaves the words their space, beside it or else
 * below. The last row is for the keys, and the one before for the legend or for typing.
 *
 * @param words the place for the heading, the figure and the sentences
 */
record Layout(BoardForm form, Area board, Area words, Area legend) {
  /** Between the board and the words, with room for the letter of a chain's stop. */
  static final int GUTTER = 2;

  private static final int FOOT_ROWS = 2;
  private static final int NARROWEST = 27;
  private static final int WIDEST = 64;
  private static final int FEWEST_ROWS_BELOW = 11;
  private static final int LEGEND_ROWS = 2;
  private static final int NARROWEST_BY_A_PICTURE = 31;

  /** How many characters side by side are as wide as one is tall, in most fonts. */
  private static final double COLUMNS_A_ROW = 2.1;

  /**
   * @param bare whether the board has so few notes that a newspaper's form holds them
   */
  static Layout of(Size window, Geometry geometry, boolean bare) {
    for (BoardForm form : BoardForm.values()) {
      Size board = form.size(geometry);
      int beside = window.columns() - board.columns() - GUTTER;
      int below = window.rows() - FOOT_ROWS - board.rows();
      if (form == BoardForm.BARE && !bare) {
        continue;
      }
      // A larger board is not worth squeezing the words for.
      if (below >= 0 && beside >= NARROWEST + (form.isRoomy() ? 3 : 0)) {
        return beside(form, window, board);
      }
      if (below >= FEWEST_ROWS_BELOW && board.columns() <= window.columns()) {
        return below(form, window, board);
      }
    }
    return beside(BoardForm.SMALL, window, BoardForm.SMALL.size(geometry));
  }

  /** A picture can have any size: as tall as the window, unless that would squeeze the words. */
  static Layout forPicture(Size window, Geometry geometry) {
    Layout text = of(window, geometry, false);
    if (text.words.top() > 0) {
      return text;
    }
    // A small board is not blown up to the size of a large one.
    int tallest = (window.rows() - FOOT_ROWS) * Math.min(5, geometry.size()) / 5;
    int widest = window.columns() - GUTTER - Math.max(NARROWEST_BY_A_PICTURE, window.columns() / 3);
    int columns = Math.min((int) Math.ceil(tallest * COLUMNS_A_ROW), widest);
    int rows = Math.min(tallest, (int) Math.ceil(columns / COLUMNS_A_ROW));
    return beside(text.form, window, new Size(columns, rows));
  }

  Point origin() {
    return new Point(board.left(), board.top());
  }

  private static Layout beside(BoardForm form, Size window, Size board) {
    int spare = window.columns() - board.columns() - GUTTER - NARROWEST;
    int air = spare >= 8 ? 1 : 0;
    int left = board.columns() + GUTTER + 2 * air;
    int rows = window.rows() - FOOT_ROWS;
    boolean under = rows - board.rows() > LEGEND_ROWS;
    return new Layout(
        form,
        new Area(air, 0, board.columns(), under ? board.rows() : rows),
        new Area(left, 0, Math.min(WIDEST, window.columns() - left - air), rows),
        under
            ? new Area(air + 3, board.rows() + 1, board.columns() - 3, LEGEND_ROWS)
            : new Area(1, rows, window.columns() - 2, 1));
  }

  private static Layout below(BoardForm form, Size window, Size board) {
    int rows = window.rows() - FOOT_ROWS;
    int width = window.columns() - GUTTER - 2;
    return new Layout(
        form,
        new Area(0, 0, board.columns(), board.rows()),
        new Area(GUTTER + 1, board.rows() + 1, width, rows - board.rows() - 1),
        new Area(1, rows, window.columns() - 2, 1));
  }
}
