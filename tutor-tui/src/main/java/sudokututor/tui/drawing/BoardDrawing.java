package sudokututor.tui.drawing;

import java.util.ArrayList;
import java.util.List;
import sudokututor.tui.picture.Note;
import sudokututor.tui.picture.Picture;
import sudokututor.tui.picture.Square;

/**
 * The one geometry of a board, for the screen and for paper.
 *
 * <pre>{@code
 * String svg = Svg.of(BoardDrawing.of(picture, 600, Scheme.LIGHT), "An X-Wing");
 * }</pre>
 */
public final class BoardDrawing {
  private BoardDrawing() {}

  /** The board alone, trimmed to its edges, in a square of at most this many pixels. */
  public static Drawing of(Picture picture, int side, Scheme scheme) {
    Grid loose = Grid.fitting(picture.geometry(), side, side);
    Grid grid = loose.moved(loose.margin() - loose.left(), 0);
    int used = grid.top() + grid.side() + 2 + side / 300;
    return new Drawing(used, used, scheme.background(), shapes(picture, grid, scheme));
  }

  /** Digits are painted over arrows, so that none is ever hidden. */
  public static List<Shape> shapes(Picture picture, Grid grid, Scheme scheme) {
    List<Shape> shapes = new ArrayList<>();
    Backdrop backdrop = new Backdrop(picture, grid, scheme);
    Digits digits = new Digits(picture, grid, scheme);
    backdrop.addTo(shapes);
    if (picture.arrows().isEmpty()) {
      digits.addTo(shapes);
      return shapes;
    }
    Links links = new Links(picture, grid, scheme, digits.clutter());
    links.addArrowsTo(shapes);
    double radius = 0.12 * grid.cell();
    for (Square square : picture.squares()) {
      for (Note note : square.notes()) {
        Xy centre = grid.centre(square, note);
        if (note.role().isEmpty() && links.passes(centre, radius)) {
          // The arrow breaks off, as if it went under the digit.
          shapes.add(new Shape.Fill(Paths.circle(centre, 1.1 * radius), backdrop.paperOf(square)));
        }
      }
    }
    shapes.addAll(links.letters());
    digits.addTo(shapes);
    return shapes;
  }
}
