package sudokututor.tui.cli.help;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import sudokututor.core.explain.Wording;
import sudokututor.tui.cli.invocation.ExitCode;

/** The man page, in roff. */
public final class ManPage {
  private static final List<String> VARIABLES =
      List.of("SUDOKU_TUTOR_HOME", "NO_COLOR", "LANG", "JAVA_HOME", "XDG_CACHE_HOME");

  private final StringBuilder roff = new StringBuilder();
  private final Wording words;

  private ManPage(Wording words) {
    this.words = words;
  }

  public static String of(CommandHelp program, String version) {
    return new ManPage(program.words()).write(program, version);
  }

  private String write(CommandHelp program, String version) {
    String name = escaped(program.name());
    line(".TH %s 1 \"\" \"%s %s\"".formatted(name.toUpperCase(Locale.ROOT), name, version));
    // Options and technique ids must not be broken across lines.
    line(".nh\n.ad l");
    section("name");
    line(name + " \\- " + escaped(words.say("help.summary")));
    section("synopsis");
    line(bold(program.synopsis()));
    section("description");
    line(escaped(program.description()));
    examples(program);
    section("options");
    arguments(program.options());
    section("commands");
    for (CommandHelp command : program.commands()) {
      line(".SS \"" + escaped(command.synopsis()) + "\"");
      line(escaped(command.description()));
      arguments(command.parameters());
      arguments(command.ownOptions());
      examples(command);
    }
    section("environment");
    VARIABLES.forEach(variable -> entry(variable, words.say("help.variable." + variable)));
    section("exit");
    for (ExitCode code : ExitCode.values()) {
      entry(Integer.toString(code.number()), words.say("help.exit." + code.number()));
    }
    section("see-also");
    line(escaped(words.say("help.see-also")));
    return roff.toString();
  }

  private void section(String name) {
    line(".SH \"" + escaped(words.say("help.heading." + name).toUpperCase(Locale.ROOT)) + "\"");
  }

  private void arguments(List<CommandHelp.Argument> arguments) {
    arguments.forEach(argument -> entry(argument.heading(), argument.description()));
  }

  private void entry(String heading, String text) {
    line(".TP\n" + bold(heading) + "\n" + escaped(text));
  }

  /** Not indented, so that the longest still fit in 80 columns. */
  private void examples(CommandHelp command) {
    for (CommandHelp.Example example : command.examples()) {
      line(".PP\n" + escaped(example.purpose()));
      line(".nf\n" + bold(example.line()) + "\n.fi");
    }
  }

  private void line(String text) {
    roff.append(text).append('\n');
  }

  private static String bold(String text) {
    return "\\fB" + escaped(text) + "\\fR";
  }

  /**
   * In ASCII, so that no formatter has to guess the encoding, and with quotes that can be typed.
   */
  private static String escaped(String text) {
    return (text.startsWith(".") ? "\\&" : "")
        + text.codePoints().mapToObj(ManPage::escaped).collect(Collectors.joining());
  }

  private static String escaped(int character) {
    return switch (character) {
      case '\\' -> "\\e";
      case '-' -> "\\-";
      case '\'' -> "\\(aq";
      case '"' -> "\\(dq";
      case '~' -> "\\(ti";
      default ->
          character < 128
              ? Character.toString(character)
              : String.format(Locale.ROOT, "\\[u%04X]", character);
    };
  }
}
