package sudokututor.core.format;

import sudokututor.core.explain.Message;

/** Why some text is not the puzzle that it was meant to be. */
public final class MalformedPuzzle extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Message why;

  public MalformedPuzzle(Message why) {
    super(why.key(), null, false, false);
    this.why = why;
  }

  /** A puzzle with rules beyond the classic ones, named as its source names them. */
  public static MalformedPuzzle variant(String name) {
    return new MalformedPuzzle(Message.of("format.variant").text("name", quote(name)));
  }

  public static MalformedPuzzle otherSize(int size) {
    return new MalformedPuzzle(Message.of("format.other-size").count("size", size));
  }

  /** Something in the named program's form that the program would not have written. */
  public static MalformedPuzzle damaged(String program) {
    return new MalformedPuzzle(Message.of("format.damaged").text("program", program));
  }

  public Reading.Unreadable at(int line) {
    return new Reading.Unreadable(why, line);
  }

  /** A piece of the input, short and safe enough to quote in a message. */
  static String quote(String text) {
    return Printable.excerpt(text, 20);
  }
}
