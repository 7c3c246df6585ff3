package sudokututor.tui.drawing;

import java.util.List;

/** Shapes on a background, painted in order. Lengths are in pixels. */
public record Drawing(int width, int height, int background, List<Shape> shapes) {
  public Drawing {
    shapes = List.copyOf(shapes);
  }
}
