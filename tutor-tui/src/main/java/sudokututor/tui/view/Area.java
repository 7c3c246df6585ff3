package sudokututor.tui.view;

import java.util.ArrayList;
import java.util.List;

/** A rectangle of the window. */
public record Area(int left, int top, int width, int height) {
  public int right() {
    return left + width;
  }

  /** Every point of it, in reading order. */
  public List<Point> points() {
    List<Point> points = new ArrayList<>(width * height);
    for (int at = 0; at < width * height; at++) {
      points.add(new Point(left + at % width, top + at / width));
    }
    return points;
  }

  public int bottom() {
    return top + height;
  }

  public boolean contains(Point point) {
    return point.column() >= left
        && point.column() < left + width
        && point.row() >= top
        && point.row() < bottom();
  }
}
