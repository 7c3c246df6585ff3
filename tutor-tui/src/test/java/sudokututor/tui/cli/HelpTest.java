package sudokututor.tui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import sudokututor.lessons.language.Language;
import sudokututor.tui.cli.help.CommandHelp;
import sudokututor.tui.cli.help.ManPage;
import sudokututor.tui.cli.invocation.Invocation;

class HelpTest {
  private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|\\S+");
  private static final Pattern FILE_NAME = Pattern.compile("[a-z-]+(\\.[a-z]+|/)");
  private static final String PUZZLE =
      "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

  @TempDir Path folder;

  /** Each language with each command, and with the program itself. */
  static Stream<Arguments> commands() {
    return Stream.of(Language.values())
        .flatMap(
            language -> {
              CommandHelp program = ArgumentParser.help(language.wording());
              return Stream.concat(Stream.of(program), program.commands().stream())
                  .map(command -> Arguments.of(language, command.name(), command));
            });
  }

  @ParameterizedTest(name = "{0} {1}")
  @MethodSource("commands")
  void everyCommandShowsExamplesThatRun(Language language, String name, CommandHelp command)
      throws IOException {
    Run run = in(language);
    String help = (isProgram(name) ? run.command("--help") : run.command(name, "--help")).out();

    assertThat(command.examples()).isNotEmpty();
    for (CommandHelp.Example example : command.examples()) {
      assertThat(example.line()).contains(command.spec().qualifiedName());
      assertThat(help).contains("\n    " + example.line() + "\n");
      runLikeAShell(run, example.line());
    }
  }

  @ParameterizedTest(name = "{0} {1}")
  @MethodSource("commands")
  void theHelpFitsAndIsTheSameHoweverItIsAskedFor(Language language, String name) {
    Run run = in(language);
    String help = (isProgram(name) ? run.command("help") : run.command("help", name)).out();

    assertThat(help.lines()).isNotEmpty().allMatch(line -> line.length() < 80);
    assertThat((isProgram(name) ? run.command("-h") : run.command(name, "-h")).out())
        .isEqualTo(help);
  }

  @Test
  void aCommandListsOnlyTheOptionsThatMatterToIt() {
    assertThat(Run.piped().command("help", "practise").out())
        .startsWith("Usage: sudoku-tutor practice [TECHNIQUE] [OPTIONS]")
        .contains("--plain", "--window")
        .doesNotContain("--json", "--threads");
    assertThat(in(Language.SPANISH).command("check", "--help").out())
        .startsWith("Uso: sudoku-tutor check ENTRADA DEDUCCIÓN... [OPCIONES]")
        .contains("--json", "--threads N")
        .doesNotContain("--plain", "--window");
  }

  @Test
  void theHelpCanBeAscii() {
    assertThat(in(Language.SPANISH).command("--help", "--ascii").out())
        .contains("Ordenes:")
        .isASCII();
  }

  @ParameterizedTest
  @EnumSource
  void theManPageHasEveryCommandAndOption(Language language) {
    CommandHelp program = ArgumentParser.help(language.wording());
    String page = ManPage.of(program, "9.9");

    assertThat(page).startsWith(".TH SUDOKU\\-TUTOR 1 \"\" \"sudoku\\-tutor 9.9\"").isASCII();
    for (CommandHelp command : program.commands()) {
      assertThat(page).contains(".SS \"sudoku\\-tutor " + command.name() + " ");
      for (String option : command.spec().optionsMap().keySet()) {
        assertThat(page).contains(option.replace("-", "\\-"));
      }
    }
  }

  private static boolean isProgram(String name) {
    return name.equals(Invocation.PROGRAM);
  }

  private Run in(Language language) {
    return Run.piped()
        .with("LANG", language.code())
        .with("SUDOKU_TUTOR_HOME", folder.resolve("home").toString());
  }

  /** Follows quotes, pipes and redirection. Files are in the test's folder; a .txt has a puzzle. */
  private void runLikeAShell(Run run, String line) throws IOException {
    String piped = "";
    for (String stage : line.split(" \\| ", -1)) {
      List<String> words = WORD.matcher(stage).results().map(MatchResult::group).toList();
      List<String> arguments = new ArrayList<>();
      for (String word : words.stream().skip(1).takeWhile(each -> !each.equals(">")).toList()) {
        assertThat(word).as("safe in any shell").matches("\"[^$`!%]*\"|[\\p{L}\\d.,=/-]+");
        arguments.add(FILE_NAME.matcher(word).matches() ? file(word) : word.replace("\"", ""));
      }
      Run.Result result = run.typing(piped).command(arguments.toArray(String[]::new));
      assertThat(words.get(0)).isEqualTo(Invocation.PROGRAM);
      assertThat(result.exit()).as("%s%n%s%s", line, result.out(), result.err()).isZero();
      piped = result.out();
    }
  }

  private String file(String name) throws IOException {
    Path file = folder.resolve(name);
    return (name.endsWith(".txt") ? Files.writeString(file, PUZZLE) : file).toString();
  }
}
