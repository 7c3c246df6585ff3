package sudokututor.tui.cli.help;

import java.util.stream.Collectors;
import sudokututor.tui.cli.help.CommandHelp.Argument;

/** Completion for bash. It needs neither the bash-completion package nor a recent bash. */
final class BashCompletion {
  private static final String SCRIPT =
      """
      # Completion of sudoku-tutor for bash.

      # Sets $options, and $kind and $choices for a value of option $2 of command $1. Without $2, they
      # are for the command's first argument. $kind stays empty for an option that takes no value.
      _sudoku_tutor_describe() {
        kind='' choices='' options=''
        case $1 in
      %s  esac
      }

      _sudoku_tutor() {
        local typed=${COMP_WORDS[COMP_CWORD]} command='' option='' given=0 lead=''
        local kind choices options word at
        for ((at = 1; at < COMP_CWORD; at++)); do
          word=${COMP_WORDS[at]}
          if [[ $option ]]; then
            # bash makes three words of --name=value.
            [[ $word == = ]] || option=''
          elif [[ $word == -?* ]]; then
            _sudoku_tutor_describe "$command" "$word"
            option=${kind:+$word}
          elif [[ $command ]]; then
            given=1
          else
            command=$word
          fi
        done
        [[ $typed != = ]] || typed=''
        _sudoku_tutor_describe "$command" "$option"
        if [[ ! $option && ($typed == -* || $given == 1 || ! $kind) ]]; then
          kind=choices choices=$options
        fi
        COMPREPLY=()
        case $kind in
          choices)
            [[ $typed != *,* ]] || lead=${typed%%,*},
            for word in $choices; do
              [[ $lead$word != "$typed"* ]] || COMPREPLY+=("$lead$word")
            done
            ;;
          file) compopt -o default 2>/dev/null ;;
          folder) compopt -o dirnames 2>/dev/null ;;
        esac
        return 0
      }

      if type compopt >/dev/null 2>&1; then
        complete -F _sudoku_tutor sudoku-tutor
      else
        complete -o default -F _sudoku_tutor sudoku-tutor
      fi
      """;

  private BashCompletion() {}

  static String of(CommandHelp program) {
    StringBuilder cases = new StringBuilder();
    describe(cases, "''", program, offer(CompletionValues.of("COMMAND", program.spec())));
    for (CommandHelp command : program.commands()) {
      String first =
          command.parameters().isEmpty() ? ":" : offer(command.parameters().get(0).values());
      describe(cases, String.join(" | ", command.names()), command, first);
    }
    return SCRIPT.formatted(cases);
  }

  private static void describe(
      StringBuilder cases, String pattern, CommandHelp command, String firstArgument) {
    String names =
        command.options().stream()
            .flatMap(option -> option.names().stream())
            .collect(Collectors.joining(" "));
    cases.append("    %s)\n      options='%s'\n      case $2 in\n".formatted(pattern, names));
    cases.append("        '') %s ;;\n".formatted(firstArgument));
    for (Argument option : command.options()) {
      if (option.takesValue()) {
        cases.append(
            "        %s) %s ;;\n"
                .formatted(String.join(" | ", option.names()), offer(option.values())));
      }
    }
    cases.append("      esac\n      ;;\n");
  }

  private static String offer(CompletionValues values) {
    return switch (values.kind()) {
      case CHOICES -> "kind=choices choices='" + values.words() + "'";
      case FILE -> "kind=file";
      case FOLDER -> "kind=folder";
      case ANYTHING -> "kind=anything";
    };
  }
}
