package sudokututor.tui.cli.invocation;

import sudokututor.core.explain.Message;

/** Ends a command with a sentence on standard error and, as a rule, {@link ExitCode#BAD_INPUT}. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final transient Message why;

  private final ExitCode code;

  public Refusal(Message why) {
    this(why, ExitCode.BAD_INPUT);
  }

  public Refusal(Message why, ExitCode code) {
    super(why.key());
    this.why = why;
    this.code = code;
  }

  public ExitCode code() {
    return code;
  }

  public Message why() {
    return why;
  }
}
