package sudokututor.tui.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import sudokututor.tui.cli.help.CommandHelp;
import sudokututor.tui.cli.help.HelpText;
import sudokututor.tui.cli.invocation.ExitCode;
import sudokututor.tui.cli.invocation.Invocation;
import sudokututor.tui.cli.invocation.Refusal;
import sudokututor.tui.cli.invocation.Subcommand;

/** {@code help [COMMAND]}: the same as {@code --help}. */
@Command(name = "help")
final class HelpCommand implements Subcommand {
  @Parameters(arity = "0..1", paramLabel = "COMMAND", descriptionKey = "command")
  private @Nullable String name;

  @Override
  public ExitCode run(Invocation call) {
    CommandHelp program = ArgumentParser.help(call.words());
    return print(call, name == null ? program : find(program, name));
  }

  static ExitCode print(Invocation call, CommandHelp command) {
    call.out().print(call.forPeople(HelpText.of(command)));
    return ExitCode.DONE;
  }

  private static CommandHelp find(CommandHelp program, String name) {
    return program.commands().stream()
        .filter(command -> command.names().contains(name))
        .findFirst()
        .orElseThrow(
            () ->
                new Refusal(ParseErrors.seeHelp(ParseErrors.unknownCommand(name), program.spec())));
  }
}
