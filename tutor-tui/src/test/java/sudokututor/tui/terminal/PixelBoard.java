package sudokututor.tui.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.Random;
import sudokututor.tui.app.Event;
import sudokututor.tui.drawing.Drawing;
import sudokututor.tui.drawing.Shape;
import sudokututor.tui.view.Appearance;
import sudokututor.tui.view.Area;
import sudokututor.tui.view.Frame;
import sudokututor.tui.view.Point;

/** A frame's board as a terminal with graphics would show it, for tests of the screens. */
public final class PixelBoard {
  private static final PictureSupport SUPPORT =
      new PictureSupport(PictureSupport.Protocol.SIXEL, 9, 19, 256, 1000, 0);

  private PixelBoard() {}

  /** A click somewhere within this character. */
  public static Event click(Frame frame, Point point, boolean secondary, Random random) {
    int x = point.column() * SUPPORT.cellWidth() + random.nextInt(SUPPORT.cellWidth());
    int y = point.row() * SUPPORT.cellHeight() + random.nextInt(SUPPORT.cellHeight());
    return placed(frame)
        .map(placed -> placed.click(x, y, secondary))
        .orElse(new Event.Clicked(point, secondary));
  }

  /** The picture must keep to its area, off the last row, and show every digit within itself. */
  public static void assertDrawable(Frame frame) {
    placed(frame)
        .ifPresent(
            placed -> {
              Area area = placed.area();
              Drawing drawing = placed.drawing();
              assertThat(
                      placed
                          .room()
                          .contains(new Point(area.left() + area.width() - 1, area.bottom() - 1)))
                  .isTrue();
              assertThat(area.bottom())
                  .as("sixel on the last row scrolls")
                  .isLessThan(frame.size().rows());
              assertThat(frame.text().lines().skip(area.top()).limit(area.height()))
                  .as("words under the picture")
                  .allMatch(
                      line ->
                          (line + " ".repeat(area.right()))
                              .substring(area.left(), area.right())
                              .isBlank());
              assertThat(drawing.shapes())
                  .filteredOn(Shape.Text.class::isInstance)
                  .map(shape -> ((Shape.Text) shape).anchor())
                  .allMatch(
                      at ->
                          Math.min(at.x(), at.y()) > 0
                              && at.x() < drawing.width()
                              && at.y() < drawing.height());
            });
  }

  private static Optional<PlacedPicture> placed(Frame frame) {
    return PlacedPicture.in(frame, Appearance.FULL.withPixels(true), SUPPORT);
  }
}
