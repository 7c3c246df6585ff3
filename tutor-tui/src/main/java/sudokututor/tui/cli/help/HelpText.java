package sudokututor.tui.cli.help;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import sudokututor.tui.cli.print.Prose;

/** What {@code --help} prints. picocli's own layout would break technique ids at their hyphens. */
public final class HelpText {
  private static final String INDENT = "  ";

  private HelpText() {}

  public static String of(CommandHelp command) {
    List<String> parts = new ArrayList<>();
    parts.add(heading(command, "usage") + " " + command.synopsis());
    parts.add(Prose.wrapped("", command.description()));
    Map<String, String> commands = new LinkedHashMap<>();
    command.commands().forEach(each -> commands.put(each.name(), each.description()));
    if (!commands.isEmpty()) {
      parts.add(heading(command, "commands") + "\n" + table(commands));
    }
    if (!command.parameters().isEmpty()) {
      parts.add(table(command.parameters()));
    }
    parts.add(heading(command, "options") + "\n" + table(command.options()));
    parts.add(
        command.examples().stream()
            .map(
                example ->
                    Prose.wrapped(INDENT, example.purpose())
                        + "\n"
                        + INDENT
                        + INDENT
                        + example.line())
            .collect(Collectors.joining("\n", heading(command, "examples") + "\n", "")));
    return String.join("\n\n", parts) + "\n";
  }

  private static String heading(CommandHelp command, String name) {
    return command.words().say("help.heading." + name) + ":";
  }

  private static String table(List<CommandHelp.Argument> arguments) {
    Map<String, String> rows = new LinkedHashMap<>();
    arguments.forEach(argument -> rows.put(argument.heading(), argument.description()));
    return table(rows);
  }

  private static String table(Map<String, String> rows) {
    int width = rows.keySet().stream().mapToInt(String::length).max().orElse(0);
    return rows.entrySet().stream()
        .map(
            row -> {
              String padding = " ".repeat(width - row.getKey().length());
              return Prose.wrapped(INDENT + row.getKey() + padding + INDENT, row.getValue());
            })
        .collect(Collectors.joining("\n"));
  }
}
