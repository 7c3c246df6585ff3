package sudokututor.tui;

import sudokututor.tui.cli.Cli;
import sudokututor.tui.cli.invocation.Environment;

/** The entry point. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    System.exit(Cli.run(Environment.ofThisProcess(), arguments).number());
  }
}
