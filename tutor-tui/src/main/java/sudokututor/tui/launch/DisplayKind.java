package sudokututor.tui.launch;

import sudokututor.tui.cli.invocation.Environment;
import sudokututor.tui.cli.invocation.Invocation;
import sudokututor.tui.terminal.Terminals;

/** Where the learner meets the tutor. */
enum DisplayKind {
  TERMINAL,
  WINDOW,
  PLAIN;

  /**
   * @param system the name of the operating system
   */
  static DisplayKind of(Invocation call, String system) {
    Environment environment = call.environment();
    if (call.plain()) {
      return PLAIN;
    }
    if (call.window()) {
      return WINDOW;
    }
    if (!environment.inputIsTerminal() || !environment.outputIsTerminal()) {
      return PLAIN;
    }
    // Java cannot read single keys from a Windows console.
    if (system.startsWith("Windows")) {
      return WINDOW;
    }
    return Terminals.isInteractive(environment.variables()) ? TERMINAL : PLAIN;
  }
}
