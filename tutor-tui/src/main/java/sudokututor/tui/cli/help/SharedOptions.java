package sudokututor.tui.cli.help;

import java.util.Set;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParseResult;
import sudokututor.core.explain.Message;
import sudokututor.tui.cli.invocation.Invocation;
import sudokututor.tui.cli.invocation.Refusal;

/** Which commands each shared option is for. The parser accepts them all everywhere. */
public final class SharedOptions {
  private static final Set<String> DIALOGUES =
      Set.of(Invocation.PROGRAM, "learn", "practice", "play");
  private static final Set<String> DOCUMENTS = Set.of("worksheet", "draw", "help", "completion");
  private static final Set<String> SINGLE_JOBS =
      Set.of("techniques", "course", "progress", "draw", "help", "completion");

  private SharedOptions() {}

  /** Whether the option changes what the command does. */
  static boolean matters(OptionSpec option, String command) {
    boolean dialogue = DIALOGUES.contains(command);
    return switch (option.longestName()) {
      case "--json" -> !dialogue && !DOCUMENTS.contains(command);
      case "--window", "--board" -> dialogue;
      case "--profile" -> dialogue || command.equals("progress") || command.equals("course");
      case "--plain" -> dialogue || command.equals("solve");
      case "--threads" -> !dialogue && !SINGLE_JOBS.contains(command);
      case "--version" -> false;
      default -> true;
    };
  }

  /**
   * Refuses an option that asks for what the command cannot give. A command that prints lines is
   * plain already, so scripts may pass the same {@code --plain} and {@code --threads} to them all.
   */
  public static void check(ParseResult parsed, String command) {
    boolean dialogue = DIALOGUES.contains(command);
    if (isGiven(parsed, "--json") && dialogue) {
      throw new Refusal(Message.of("usage.no-json.dialogue"));
    }
    if (isGiven(parsed, "--json") && DOCUMENTS.contains(command)) {
      throw new Refusal(
          command.equals("worksheet") || command.equals("draw")
              ? Message.of(command + ".no-json")
              : Message.of("usage.no-json").text("command", command));
    }
    if (isGiven(parsed, "--threads") && dialogue) {
      throw new Refusal(Message.of("usage.no-threads"));
    }
    if (isGiven(parsed, "--window") && !dialogue) {
      throw new Refusal(Message.of("usage.no-window").text("command", command));
    }
    if (isGiven(parsed, "--window") && isGiven(parsed, "--plain")) {
      throw new Refusal(Message.of("usage.window-or-plain"));
    }
  }

  private static boolean isGiven(ParseResult parsed, String option) {
    return parsed.hasMatchedOption(option)
        || (parsed.hasSubcommand() && isGiven(parsed.subcommand(), option));
  }
}
