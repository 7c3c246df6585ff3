package sudokututor.tui.store;

/** The first line of a stored file, such as {@code sudoku-tutor journal 1}. */
record FormatHeader(String kind, int version) {
  /** The bytes of a byte-order mark, read one character each. */
  static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

  String line() {
    return prefix().concat(Integer.toString(version));
  }

  boolean matches(String line) {
    return line.strip().equals(line());
  }

  /** Whether the line is the header of a later version. It may say more after the number. */
  boolean isOlderThan(String line) {
    String prefix = prefix();
    if (!line.startsWith(prefix)) {
      return false;
    }
    int number = 0;
    for (int at = prefix.length(); at < line.length() && number <= version; at++) {
      int digit = Character.digit(line.charAt(at), 10);
      if (digit < 0) {
        break;
      }
      number = number * 10 + digit;
    }
    return number > version;
  }

  private String prefix() {
    return String.join(" ", "sudoku-tutor", kind, "");
  }
}
