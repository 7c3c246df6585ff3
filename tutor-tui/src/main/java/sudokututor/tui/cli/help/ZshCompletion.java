package sudokututor.tui.cli.help;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import sudokututor.tui.cli.help.CommandHelp.Argument;

/** Completion for zsh. The script works both from {@code $fpath} and when it is sourced. */
final class ZshCompletion {
  private static final String SCRIPT =
      """
      #compdef sudoku-tutor

      _sudoku-tutor() {
        local curcontext=$curcontext state state_descr line
        local -A opt_args
        local -a names=(%s)
        _arguments -C%s '(-):command:->command' '(-)*::argument:->argument' && return
        case $state:$words[1] in
          command:*) _describe command names ;;
      %s  esac
      }

      if [[ $zsh_eval_context[-1] == loadautofunc ]]; then
        _sudoku-tutor "$@"
      else
        compdef _sudoku-tutor sudoku-tutor
      fi
      """;

  private ZshCompletion() {}

  static String of(CommandHelp program) {
    StringBuilder names = new StringBuilder();
    StringBuilder cases = new StringBuilder();
    for (CommandHelp command : program.commands()) {
      names.append("\n    ").append(quoted(command.name() + ":" + command.description()));
      String pattern = "argument:(" + String.join("|", command.names()) + ")";
      cases.append("    %s) _arguments%s ;;\n".formatted(pattern, arguments(command)));
    }
    return SCRIPT.formatted(names, arguments(program), cases);
  }

  private static String arguments(CommandHelp command) {
    List<String> specs = new ArrayList<>();
    for (Argument option : command.options()) {
      String about = "[" + option.description().replaceAll("[\\[\\]\\\\:]", "\\\\$0") + "]";
      for (String name : option.names()) {
        specs.add(option.takesValue() ? name + "=" + about + value(option) : name + about);
      }
    }
    command.parameters().forEach(parameter -> specs.add(value(parameter)));
    return specs.stream().map(spec -> " \\\n      " + quoted(spec)).collect(Collectors.joining());
  }

  private static String value(Argument argument) {
    CompletionValues values = argument.values();
    String action =
        switch (values.kind()) {
          case CHOICES ->
              argument.isList()
                  ? "_sequence compadd - " + values.words()
                  : "(" + values.words() + ")";
          case FILE -> "_files";
          case FOLDER -> "_files -/";
          case ANYTHING -> " ";
        };
    return ":" + argument.label() + ":" + action;
  }

  private static String quoted(String text) {
    return "'" + text.replace("'", "'\\''") + "'";
  }
}
