package sudokututor.core.format;

import sudokututor.core.explain.Message;

/** Why some text is not the puzzle that it was meant to be. */
final class MalformedPuzzle extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Message why;

  MalformedPuzzle(Message why) {
    super(why.key(), null, false, false);
    this.why = why;
  }

  Reading.Unreadable at(int line) {
    return new Reading.Unreadable(why, line);
  }

  /** A piece of the input, short and safe enough to quote in a message. */
  static String quote(String text) {
    return Printable.excerpt(text, 20);
  }
}
