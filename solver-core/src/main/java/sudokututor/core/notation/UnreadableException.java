package sudokututor.core.notation;

import sudokututor.core.explain.Message;

/** Abandons the reading of a claim; the reader turns it into an answer. */
public final class UnreadableException extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Message why;

  public UnreadableException(Message why) {
    super(why.key());
    this.why = why;
  }

  public UnreadableException(String key) {
    this(Message.of(key));
  }

  public Message why() {
    return why;
  }
}
