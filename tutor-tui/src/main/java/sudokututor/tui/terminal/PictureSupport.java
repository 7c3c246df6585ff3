package sudokututor.tui.terminal;

import sudokututor.tui.drawing.Scheme;
import sudokututor.tui.view.Appearance;

/**
 * How a display shows pictures.
 *
 * @param cellWidth the width of a character, in pixels
 * @param colours how many one picture may have
 * @param largestSide the most pixels that one may be wide or tall
 * @param background the display's own, as {@code 0xRRGGBB}
 */
record PictureSupport(
    Protocol protocol,
    int cellWidth,
    int cellHeight,
    int colours,
    int largestSide,
    int background) {
  /** How a picture gets there. */
  enum Protocol {
    /** PNG, which the terminal scales to the characters that it is to cover. */
    KITTY,
    SIXEL,
    WINDOW
  }

  Scheme scheme(Appearance appearance) {
    return !appearance.colour()
        ? Scheme.GREY
        : Theme.onBackground(background) == Theme.DARK ? Scheme.DARK : Scheme.LIGHT;
  }
}
