package sudokututor.tui.cli.help;

import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.rate.Level;
import sudokututor.tui.cli.names.LessonNames;
import sudokututor.tui.cli.names.TechniqueNames;

/** What a shell can offer as an argument's value. */
record CompletionValues(Kind kind, List<String> choices) {
  enum Kind {
    CHOICES,
    FILE,
    FOLDER,
    ANYTHING
  }

  /** An argument's placeholder says what it takes. */
  static CompletionValues of(String placeholder, CommandSpec program) {
    return switch (placeholder) {
      case "ID", "TECHNIQUE" -> among(TechniqueNames.all().stream().map(TechniqueId::value));
      case "LESSON" -> among(LessonNames.ids().stream());
      case "LEVEL" -> among(Stream.of(Level.values()).map(Level::id));
      case "COMMAND" ->
          among(program.subcommands().values().stream().map(command -> command.getCommandName()));
      case "INPUT", "FILE" -> new CompletionValues(Kind.FILE, List.of());
      case "FOLDER" -> new CompletionValues(Kind.FOLDER, List.of());
      default ->
          placeholder.contains("|")
              ? among(Stream.of(placeholder.split("\\|", -1)))
              : new CompletionValues(Kind.ANYTHING, List.of());
    };
  }

  /** The choices, with spaces between them. */
  String words() {
    return String.join(" ", choices);
  }

  private static CompletionValues among(Stream<String> choices) {
    return new CompletionValues(Kind.CHOICES, choices.distinct().toList());
  }
}
