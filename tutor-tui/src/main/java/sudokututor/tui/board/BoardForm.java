package sudokututor.tui.board;

import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Geometry;
import sudokututor.tui.view.Area;
import sudokututor.tui.view.Point;
import sudokututor.tui.view.Size;

/**
 * The ways to lay a board out, from the roomiest to the tightest. A character is about twice as
 * tall as it is wide, so each comes out square. Without rules, cells are shaded like a chessboard.
 */
enum BoardForm {
  HUGE_RULED(11, 5, true),
  HUGE(11, 5, false),
  LARGE_RULED(7, 3, true),
  LARGE(7, 3, false),
  /** As in a newspaper. It has room for a few notes only. */
  BARE(3, 1, true),
  /** The digit on a cell's upper row, or its candidates on the lower. */
  SMALL(5, 2, false);

  /** The labels and the outer rule come before the first cell. */
  private static final Point FIRST = new Point(3, 2);

  private final int width;
  private final int height;
  private final boolean ruled;

  BoardForm(int width, int height, boolean ruled) {
    this.width = width;
    this.height = height;
    this.ruled = ruled;
  }

  boolean isRuled() {
    return ruled;
  }

  /** Whether each candidate has a place of its own, and a placed digit can be drawn large. */
  boolean isRoomy() {
    return height >= 3;
  }

  Size size(Geometry geometry) {
    Area last = place(Cell.at(geometry.size(), geometry.size()), geometry);
    return new Size(last.right() + 1, last.bottom() + (ruled ? 1 : 0));
  }

  /** Where a cell's contents go, from the board's top left corner. */
  Area place(Cell cell, Geometry geometry) {
    int row = cell.row() - 1;
    int column = cell.column() - 1;
    return new Area(
        FIRST.column() + column * width + (ruled ? column : column / geometry.boxColumns()),
        FIRST.row() + row * height + (ruled ? row : row / geometry.boxRows()),
        width,
        height);
  }

  /** Where a cell's own digit stands. */
  Point middle(Cell cell, Geometry geometry) {
    Area area = place(cell, geometry);
    return new Point(area.left() + width / 2, area.top() + (height - 1) / 2);
  }
}
