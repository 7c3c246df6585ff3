package sudokututor.tui.view;

/**
 * What a frame may be painted with.
 *
 * @param colour whether to use colours; bold, underline and reverse are always used
 * @param ascii whether to replace every character beyond ASCII with a stand-in
 * @param pixels whether the display will draw the board as a picture, over its text
 */
public record Appearance(boolean colour, boolean ascii, boolean pixels) {
  public static final Appearance FULL = new Appearance(true, false);

  public Appearance(boolean colour, boolean ascii) {
    this(colour, ascii, false);
  }

  public Appearance withPixels(boolean shown) {
    return new Appearance(colour, ascii, shown);
  }

  /** The colour and the characters that both allow. */
  public Appearance within(Appearance limit) {
    return new Appearance(colour && limit.colour, ascii || limit.ascii, pixels);
  }
}
