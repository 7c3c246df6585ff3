package sudokututor.tui.cli.invocation;

import sudokututor.core.explain.Message;

/** Ends a command with a sentence on standard error and {@link ExitCode#BAD_INPUT}. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Message why;

  public Refusal(Message why) {
    super(why.key());
    this.why = why;
  }

  public Message why() {
    return why;
  }
}
