package sudokututor.tui.terminal;

import java.util.Optional;
import sudokututor.tui.app.Event;
import sudokututor.tui.drawing.BoardDrawing;
import sudokututor.tui.drawing.Drawing;
import sudokututor.tui.drawing.Grid;
import sudokututor.tui.drawing.Scheme;
import sudokututor.tui.drawing.Xy;
import sudokututor.tui.picture.Picture;
import sudokututor.tui.view.Appearance;
import sudokututor.tui.view.Area;
import sudokututor.tui.view.Frame;
import sudokututor.tui.view.Point;

/**
 * A board's picture at its place on a display. While it stays equal, nothing need be sent.
 *
 * @param room the area that the screen has left empty for it
 */
record PlacedPicture(Picture picture, Area room, Scheme scheme, PictureSupport support) {
  private static final int SIXEL_BAND = 6;

  /** The frame's board, if it has one and that is to be shown as a picture. */
  static Optional<PlacedPicture> in(Frame frame, Appearance appearance, PictureSupport support) {
    return frame
        .inset()
        .filter(inset -> appearance.pixels())
        .map(
            inset ->
                new PlacedPicture(
                    inset.picture(), inset.area(), support.scheme(appearance), support));
  }

  /** The characters that the picture covers: a square at the top of its area, in the middle. */
  Area area() {
    int columns = (side() + support.cellWidth() - 1) / support.cellWidth();
    int rows = (side() + support.cellHeight() - 1) / support.cellHeight();
    return new Area(room.left() + (room.width() - columns) / 2, room.top(), columns, rows);
  }

  boolean coversTheSameAs(PlacedPicture other) {
    return area().equals(other.area()) && support.equals(other.support);
  }

  Drawing drawing() {
    boolean whole = support.protocol() == PictureSupport.Protocol.KITTY;
    int width = whole ? area().width() * support.cellWidth() : side();
    int height = whole ? area().height() * support.cellHeight() : side();
    return new Drawing(
        (int) (width * scale()),
        (int) (height * scale()),
        scheme == Scheme.GREY ? scheme.background() : support.background(),
        BoardDrawing.shapes(picture, grid(), scheme));
  }

  /** A click at this pixel of the display, with what it hit. */
  Event.Clicked click(int x, int y, boolean secondary) {
    Point point = new Point(x / support.cellWidth(), y / support.cellHeight());
    Xy within =
        new Xy(
            (x + 0.5 - area().left() * support.cellWidth()) * scale(),
            (y + 0.5 - area().top() * support.cellHeight()) * scale());
    return new Event.Clicked(point, secondary, grid().spotAt(picture, within));
  }

  private Grid grid() {
    int side = (int) (side() * scale());
    return Grid.fitting(picture.geometry(), side, side);
  }

  /** In the display's pixels. */
  private int side() {
    int most = Math.min(room.width() * support.cellWidth(), room.height() * support.cellHeight());
    return support.protocol() == PictureSupport.Protocol.SIXEL
        ? Math.min(most, support.largestSide()) / SIXEL_BAND * SIXEL_BAND
        : most;
  }

  /** Less than 1 where the terminal is left to enlarge the picture. */
  private double scale() {
    return Math.min(1, (double) support.largestSide() / side());
  }
}
