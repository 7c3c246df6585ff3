package sudokututor.tui.cli.help;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import sudokututor.core.explain.Wording;

/**
 * A command's picocli definition joined to its texts in {@code help.properties}. The help, the man
 * page and the completion scripts are all written from this.
 */
public record CommandHelp(CommandSpec spec, Wording words) {
  private static final String LIST = ",...";

  /** An option or a positional argument. Only an option has names, and a flag has no label. */
  record Argument(List<String> names, String label, String description, CompletionValues values) {
    /** How it is listed: {@code -h, --help} or {@code --count N}. */
    String heading() {
      return (String.join(", ", names) + " " + label).strip();
    }

    boolean isList() {
      return label.endsWith(LIST);
    }

    boolean takesValue() {
      return !label.isEmpty();
    }
  }

  public record Example(String purpose, String line) {}

  public String name() {
    return spec.name();
  }

  /** The name and the other spellings that are accepted. */
  public List<String> names() {
    return Stream.concat(Stream.of(name()), Stream.of(spec.aliases())).toList();
  }

  /** Words that people may try in place of the name. */
  public List<String> guesses() {
    return words.list(key("aliases"));
  }

  String description() {
    return words.say(key("description"));
  }

  public List<CommandHelp> commands() {
    return spec.subcommands().values().stream()
        .distinct()
        .map(command -> new CommandHelp(command.getCommandSpec(), words))
        .toList();
  }

  String synopsis() {
    Stream<String> arguments =
        spec.parent() == null
            ? Stream.of("[" + label("COMMAND") + "]")
            : spec.positionalParameters().stream().map(this::inSynopsis);
    return Stream.of(
            Stream.of(spec.qualifiedName()), arguments, Stream.of("[" + label("OPTIONS") + "]"))
        .flatMap(part -> part)
        .collect(Collectors.joining(" "));
  }

  List<Argument> parameters() {
    return spec.positionalParameters().stream()
        .map(parameter -> argument(parameter, List.of(), parameter.descriptionKey()))
        .toList();
  }

  /** The options that no other command has. All of the program's count as its own. */
  List<Argument> ownOptions() {
    return spec.options().stream().filter(option -> !option.inherited()).map(this::option).toList();
  }

  /** Its own options, then the shared ones that make a difference to it. */
  List<Argument> options() {
    Stream<Argument> shared =
        spec.options().stream()
            .filter(option -> option.inherited() && SharedOptions.matters(option, name()))
            .map(this::option);
    return Stream.concat(ownOptions().stream(), shared).toList();
  }

  public List<Example> examples() {
    List<Example> examples = new ArrayList<>();
    while (true) {
      Optional<String> text = words.template(key("example." + (examples.size() + 1)));
      if (text.isEmpty()) {
        return examples;
      }
      String[] lines = text.get().split("\n", 2);
      examples.add(new Example(lines[0], lines[1]));
    }
  }

  /** The reader's word for a placeholder, such as INPUT. */
  public String label(String placeholder) {
    return words.template("help.label." + placeholder).orElse(placeholder);
  }

  private String inSynopsis(ArgSpec parameter) {
    String label = label(parameter.paramLabel()) + (parameter.isMultiValue() ? "..." : "");
    return parameter.arity().min() == 0 ? "[" + label + "]" : label;
  }

  private Argument option(OptionSpec option) {
    return argument(option, List.of(option.names()), option.longestName().substring("--".length()));
  }

  private Argument argument(ArgSpec argument, List<String> names, String word) {
    String placeholder = argument.arity().max() == 0 ? "" : argument.paramLabel();
    String list = argument.splitRegex().isEmpty() ? "" : LIST;
    return new Argument(
        names,
        label(placeholder) + list,
        words.template(key(word)).orElseGet(() -> words.say("help." + word)),
        CompletionValues.of(placeholder, spec.root()));
  }

  private String key(String word) {
    return "help." + (spec.parent() == null ? "" : name() + ".") + word;
  }
}
