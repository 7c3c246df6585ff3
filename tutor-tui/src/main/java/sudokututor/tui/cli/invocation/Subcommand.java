package sudokututor.tui.cli.invocation;

/**
 * What a command does. A command is a class with picocli annotations that implements this, a line
 * in {@code ArgumentParser}, and its description and examples in {@code help.properties}.
 */
public interface Subcommand {
  /**
   * Runs with the options already parsed.
   *
   * @throws Refusal if it cannot do what was asked
   */
  ExitCode run(Invocation call);
}
