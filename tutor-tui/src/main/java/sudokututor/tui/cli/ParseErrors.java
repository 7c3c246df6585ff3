package sudokututor.tui.cli;

import java.util.List;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Wording;
import sudokututor.core.format.Printable;
import sudokututor.lessons.language.Language;
import sudokututor.tui.cli.help.CommandHelp;
import sudokututor.tui.cli.invocation.Usage;
import sudokututor.tui.cli.names.Names;

/** The parser's errors in the reader's language. picocli's own are in English only. */
final class ParseErrors {
  private ParseErrors() {}

  static Message explain(ParameterException error, Wording words) {
    CommandSpec command = error.getCommandLine().getCommandSpec();
    return seeHelp(cause(error, new CommandHelp(command, words)), command);
  }

  static Message seeHelp(Message complaint, CommandSpec command) {
    return Message.of("usage.see-help")
        .with("complaint", complaint)
        .text("command", command.qualifiedName());
  }

  /** Suggests commands by their names, and by the words that people try in any language. */
  static Message unknownCommand(String typed) {
    Names names = new Names(List.of());
    for (Language language : Language.values()) {
      for (CommandHelp command : ArgumentParser.help(language.wording()).commands()) {
        command.names().forEach(name -> names.add(name, command.name()));
        command.guesses().forEach(guess -> names.add(guess, command.name()));
      }
    }
    return Usage.suggesting(
        Message.of("usage.unknown-command").text("name", Usage.quote(typed)), names.near(typed));
  }

  private static Message cause(ParameterException error, CommandHelp command) {
    if (error instanceof UnmatchedArgumentException unmatched
        && !unmatched.getUnmatched().isEmpty()) {
      return unknown(unmatched.getUnmatched().get(0), command.spec());
    }
    if (error instanceof MissingParameterException missing && !missing.getMissing().isEmpty()) {
      ArgSpec first = missing.getMissing().get(0);
      return Message.of(first.isOption() ? "usage.no-value" : "usage.missing")
          .text("name", nameOf(first, command));
    }
    if (error.getArgSpec() != null && error.getValue() != null) {
      return Message.of("usage.bad-value")
          .text("name", nameOf(error.getArgSpec(), command))
          .text("value", Usage.quote(error.getValue()));
    }
    return Message.of("usage.other")
        .text("detail", Printable.excerpt("" + error.getMessage(), 200));
  }

  private static Message unknown(String typed, CommandSpec command) {
    if (typed.startsWith("-")) {
      String name = typed.split("=", 2)[0];
      Names options = new Names(command.options().stream().map(OptionSpec::longestName).toList());
      for (Language language : Language.values()) {
        language.wording().list("help.lang.aliases").forEach(guess -> options.add(guess, "--lang"));
      }
      return Usage.suggesting(
          Message.of("usage.unknown-option").text("name", Usage.quote(name)), options.near(name));
    }
    return command.parent() == null
        ? unknownCommand(typed)
        : Message.of("usage.extra").text("value", Usage.quote(typed));
  }

  private static String nameOf(ArgSpec argument, CommandHelp command) {
    return argument instanceof OptionSpec option
        ? option.longestName()
        : command.label(argument.paramLabel());
  }
}
