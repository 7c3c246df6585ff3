package sudokututor.core.format;

/** Makes text from outside safe to show: it can no longer move a cursor or reorder a line. */
public final class Printable {
  private Printable() {}

  /** The text on one line, with a question mark for each control or direction character. */
  public static String of(String text) {
    StringBuilder safe = new StringBuilder(text.length());
    text.codePoints().map(Printable::harmless).forEach(safe::appendCodePoint);
    return safe.toString();
  }

  /** As {@link #of}, cut to at most this many characters. */
  public static String excerpt(String text, int length) {
    return text.codePointCount(0, text.length()) <= length
        ? of(text)
        : of(text.substring(0, text.offsetByCodePoints(0, length - 3))) + "...";
  }

  /** Whether a character neither moves the cursor nor reorders a line. */
  public static boolean isHarmless(int character) {
    return harmless(character) == character;
  }

  private static int harmless(int character) {
    if (character == '\t' || character == '\n' || character == '\r') {
      return ' ';
    }
    return switch (Character.getType(character)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          '?';
      default -> character;
    };
  }
}
