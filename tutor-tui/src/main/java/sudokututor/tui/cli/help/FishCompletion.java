package sudokututor.tui.cli.help;

import sudokututor.tui.cli.help.CommandHelp.Argument;

/** Completion for fish. */
final class FishCompletion {
  private static final String PREAMBLE =
      """
      # Completion of sudoku-tutor for fish.

      # Whether the command on the line is one of the arguments, or without arguments, is yet to come.
      function __sudoku_tutor_in
          for word in (commandline -opc)[2..]
              if contains -- $word %s
                  contains -- $word $argv
                  return
              end
          end
          not set -q argv[1]
      end

      complete -c sudoku-tutor -f
      """;

  private FishCompletion() {}

  static String of(CommandHelp program) {
    StringBuilder script =
        new StringBuilder(
            PREAMBLE.formatted(String.join(" ", program.spec().subcommands().keySet())));
    describe(script, "", program);
    for (CommandHelp command : program.commands()) {
      rule(script, "", " -a " + command.name() + " -d " + quoted(command.description()));
      describe(script, String.join(" ", command.names()), command);
    }
    return script.toString();
  }

  private static void describe(StringBuilder script, String names, CommandHelp command) {
    for (Argument option : command.options()) {
      StringBuilder rule = new StringBuilder();
      option
          .names()
          .forEach(
              name -> rule.append(name.replaceFirst("^--", " -l ").replaceFirst("^-", " -s ")));
      if (option.takesValue()) {
        rule.append(" -r").append(offer(option));
      }
      rule(script, names, rule + " -d " + quoted(option.description()));
    }
    command.parameters().forEach(parameter -> rule(script, names, offer(parameter)));
  }

  private static void rule(StringBuilder script, String commands, String rule) {
    String condition = quoted(("__sudoku_tutor_in " + commands).strip());
    script.append("complete -c sudoku-tutor -n ").append(condition).append(rule).append('\n');
  }

  private static String offer(Argument argument) {
    CompletionValues values = argument.values();
    String list = "(__fish_complete_list , \"string split ' ' '" + values.words() + "'\")";
    return switch (values.kind()) {
      case CHOICES -> " -f -a " + quoted(argument.isList() ? list : values.words());
      case FILE -> " -F";
      case FOLDER -> " -f -a '(__fish_complete_directories)'";
      case ANYTHING -> " -f";
    };
  }

  private static String quoted(String text) {
    return "'" + text.replaceAll("['\\\\]", "\\\\$0") + "'";
  }
}
