package sudokututor.core.format;

/** Digits three characters high and wide, as the tutor's screen draws them in a roomy cell. */
public enum LargeDigits {
  HEAVY(
      "╺┓ ╺━┓╺━┓╻ ╻┏━╸┏━╸╺━┓┏━┓┏━┓", //
      " ┃ ┏━┛ ━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫", //
      "╺┻╸┗━╸╺━┛  ╹╺━┛┗━┛  ╹┗━┛╺━┛"),
  /** For a placed digit, where there is no colour to tell it from a given. */
  LIGHT(
      "╶╮ ╶─╮╶─╮╷ ╷┌─╴╭─╴╶─┐╭─╮╭─╮", //
      " │ ╭─╯ ─┤╰─┤└─╮├─╮  │├─┤╰─┤", //
      "╶┴╴╰─╴╶─╯  ╵╶─╯╰─╯  ╵╰─╯╶─╯");

  private final String top;
  private final String middle;
  private final String bottom;

  LargeDigits(String top, String middle, String bottom) {
    this.top = top;
    this.middle = middle;
    this.bottom = bottom;
  }

  /** The digit's nine characters, in reading order. */
  public String of(int digit) {
    int from = 3 * (digit - 1);
    return top.substring(from, from + 3)
        + middle.substring(from, from + 3)
        + bottom.substring(from, from + 3);
  }
}
