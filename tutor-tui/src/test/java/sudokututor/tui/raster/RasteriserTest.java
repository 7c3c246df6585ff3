package sudokututor.tui.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.DigitSet;
import sudokututor.lessons.bank.DrillBank;
import sudokututor.tui.drawing.BoardDrawing;
import sudokututor.tui.drawing.Drawing;
import sudokututor.tui.drawing.Scheme;
import sudokututor.tui.picture.MarkedBoard;

class RasteriserTest {
  private static final Board BOARD =
      DrillBank.shipped().positions(new TechniqueId("x-wing")).get(0).board();
  private static final Drawing DRAWING =
      BoardDrawing.of(
          MarkedBoard.of(
                  BOARD,
                  BOARD.emptyCells(),
                  List.of(Mark.of(Role.REMOVE, BOARD.emptyCells(), DigitSet.of(4))))
              .withCursor(Cell.at(2, 2))
              .picture(),
          401,
          Scheme.DARK);

  private final Rasteriser rasteriser = new Rasteriser();

  @Test
  void aPngShowsWhatWasPainted() throws IOException {
    BufferedImage read = ImageIO.read(new ByteArrayInputStream(rasteriser.png(DRAWING)));

    assertThat(read.getRGB(0, 0) & 0xffffff).isEqualTo(DRAWING.background());
    assertThat(worstDifference(read)).isLessThanOrEqualTo(24);
  }

  @Test
  void sixelShowsWhatWasPainted() {
    assertThat(worstDifference(decoded(rasteriser.sixel(DRAWING, 256, 10))))
        .isLessThanOrEqualTo(20);
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 4, 16})
  void sixelUsesNoMoreColoursThanTheTerminalHas(int colours) {
    assertThat(Pattern.compile("#(\\d+)").matcher(rasteriser.sixel(DRAWING, colours, 10)).results())
        .isNotEmpty()
        .allMatch(colour -> Integer.parseInt(colour.group(1)) < colours);
  }

  /** In any channel of any pixel. */
  private static int worstDifference(BufferedImage image) {
    BufferedImage painted = new Java2d().paint(DRAWING);
    assertThat(List.of(image.getWidth(), image.getHeight()))
        .containsExactly(painted.getWidth(), painted.getHeight());
    int worst = 0;
    for (int y = 0; y < image.getHeight(); y++) {
      for (int x = 0; x < image.getWidth(); x++) {
        for (int shift = 0; shift <= 16; shift += 8) {
          worst =
              Math.max(
                  worst,
                  Math.abs(
                      (image.getRGB(x, y) >> shift & 0xff)
                          - (painted.getRGB(x, y) >> shift & 0xff)));
        }
      }
    }
    return worst;
  }

  private static BufferedImage decoded(String sixel) {
    Matcher whole =
        Pattern.compile("\033P0;1q\"1;1;(\\d+);(\\d+)([^\033]*)\033\\\\").matcher(sixel);
    assertThat(whole.matches()).isTrue();
    BufferedImage image =
        new BufferedImage(number(whole, 1), number(whole, 2), BufferedImage.TYPE_INT_RGB);
    Matcher token =
        Pattern.compile("#(\\d+)(?:;2;(\\d+);(\\d+);(\\d+))?|(?:!(\\d+))?([?-~])|[$-]")
            .matcher(whole.group(3));
    int[] palette = new int[256];
    int colour = 0;
    int x = 0;
    int top = 0;
    while (token.find()) {
      if (token.group(1) != null) {
        colour = number(token, 1);
        for (int channel = 2; channel <= 4 && token.group(2) != null; channel++) {
          palette[colour] = palette[colour] << 8 | number(token, channel) * 255 / 100;
        }
      } else if (token.group(6) == null) {
        x = 0;
        top += token.group().equals("-") ? 6 : 0;
      } else {
        int end = x + (token.group(5) == null ? 1 : number(token, 5));
        for (; x < end; x++) {
          paint(image, x, top, token.group(6).charAt(0) - '?', palette[colour]);
        }
      }
    }
    return image;
  }

  private static void paint(BufferedImage image, int x, int top, int bits, int colour) {
    for (int row = 0; row < 6; row++) {
      if ((bits >> row & 1) == 1) {
        image.setRGB(x, top + row, colour);
      }
    }
  }

  private static int number(Matcher matcher, int group) {
    return Integer.parseInt(matcher.group(group));
  }
}
