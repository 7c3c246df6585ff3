package sudokututor.tui.cli.invocation;

/** How a command ended, from best to worst. */
public enum ExitCode {
  /** Every puzzle had one solution, and every claim held. */
  DONE(0),
  /** A puzzle had no solution or several, or a claim did not hold. */
  DID_NOT_HOLD(1),
  /** Wrong usage or unreadable input. */
  BAD_INPUT(2);

  private final int number;

  ExitCode(int number) {
    this.number = number;
  }

  public int number() {
    return number;
  }

  public ExitCode orWorse(ExitCode other) {
    return other.number > number ? other : this;
  }
}
