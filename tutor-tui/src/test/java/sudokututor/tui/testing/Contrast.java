package sudokututor.tui.testing;

import com.googlecode.lanterna.TextColor;

/** The contrast ratio of the Web Content Accessibility Guidelines, which ask for 4.5. */
public final class Contrast {
  private Contrast() {}

  public static double of(TextColor one, TextColor other) {
    double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return Math.max(ratio, 1 / ratio);
  }

  private static double luminance(TextColor colour) {
    return 0.2126 * linear(colour.getRed())
        + 0.7152 * linear(colour.getGreen())
        + 0.0722 * linear(colour.getBlue());
  }

  private static double linear(int channel) {
    double share = channel / 255.0;
    return share <= 0.04045 ? share / 12.92 : Math.pow((share + 0.055) / 1.055, 2.4);
  }
}
