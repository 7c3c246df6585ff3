package sudokututor.tui.worksheet;

import sudokututor.tui.drawing.Svg;

/** Writes elements. Only {@link #text} takes plain text; everything else takes markup. */
final class Html {
  private Html() {}

  /** An element whose content is this text, whatever characters it holds. */
  static String text(String tag, String classes, String text) {
    return element(tag, classes, Svg.escaped(text));
  }

  static String element(String tag, String classes, String... markup) {
    String opening = classes.isEmpty() ? tag : tag + " class=\"" + classes + "\"";
    return "<" + opening + ">" + String.join("", markup) + "</" + tag + ">\n";
  }
}
