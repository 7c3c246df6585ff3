package sudokututor.tui.view;

import org.jspecify.annotations.Nullable;

/** A character cell of the window, counted from 0 at the top left. */
public record Point(int column, int row) {
  public Point moved(int right, int down) {
    return new Point(column + right, row + down);
  }

  /** In columns: a row is as tall as two are wide. */
  public int distanceTo(Point other) {
    return Math.abs(column - other.column) + 2 * Math.abs(row - other.row);
  }

  // Written out, because the generated methods are slow to start.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Point point && column == point.column && row == point.row;
  }

  @Override
  public int hashCode() {
    return 1021 * row + column;
  }
}
