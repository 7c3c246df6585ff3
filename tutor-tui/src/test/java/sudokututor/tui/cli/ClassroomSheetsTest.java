package sudokututor.tui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokututor.core.format.PositionLine;
import sudokututor.core.technique.Catalogue;

class ClassroomSheetsTest {
  private static final String SMALL = "1.....2..3.....4";

  @TempDir Path folder;

  private static List<String> found(String pattern, String page) {
    return Pattern.compile(pattern).matcher(page).results().map(match -> match.group(1)).toList();
  }

  @ParameterizedTest
  @CsvSource({"4, beginner", "4, easy", "6, beginner", "6, easy"})
  void smallPuzzlesHaveOneSolutionThatSinglesFind(int size, String level) {
    List<String> puzzles =
        Run.piped()
            .command("generate", "--size=" + size, "--level", level, "--count=30", "--seed=1")
            .out()
            .lines()
            .toList();

    assertThat(puzzles)
        .hasSize(30)
        .doesNotHaveDuplicates()
        .map(PositionLine::parse)
        .allMatch(puzzle -> puzzle.geometry().size() == size)
        .allMatch(puzzle -> Catalogue.singles().exhaust(puzzle).isFull())
        .allMatch(
            puzzle -> (2 * puzzle.givens().size() >= size * size) == level.equals("beginner"));
  }

  @Test
  void aSheetOfSmallPuzzlesStatesTheirRule() {
    String page = Run.piped().command("worksheet", "--size=6", "--count=2", "--seed=1").out();

    assertThat(page)
        .contains("6×6 puzzles", "2×3 box holds the digits 1 to 6", "--size 6", "Answer 2");
  }

  @Test
  void ownPuzzlesKeepTheirOrderAndTheKeyGoesApart() throws IOException {
    Path key = folder.resolve("key.html");
    String page =
        Run.piped()
            .typing(Puzzles.CLASSIC + "\n" + SMALL)
            .command("worksheet", "-", "--answers", key.toString())
            .out();

    assertThat(found("row by row: ([^\"<]*)", page))
        .map(cells -> cells.replaceAll("[^1-9]", ""))
        .containsExactly(Puzzles.CLASSIC.replace(".", ""), "1234");
    assertThat(page).doesNotContain("Answer 1");
    assertThat(key).content().contains("Answer 1", "Answer 2").doesNotContain("Exercise 1");
  }

  @Test
  void eachExerciseOfAMixedSheetNamesItsTechnique() {
    String page =
        Run.piped()
            .command("worksheet", "--technique=x-wing,naked-pair", "--count=3", "--seed=1")
            .out();

    assertThat(found("Exercise \\d: ([^<]*)", page))
        .containsExactly("naked pair", "X-Wing", "X-Wing");
    assertThat(page).contains("--technique x-wing,naked-pair --count 3 --seed 1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "generate --size 8|2|--size",
        "generate --size 4 --level hard|2|beginner or easy",
        "worksheet --size 6 --technique x-wing|2|takes no --technique",
        "worksheet 1.....2..3.....4 --level easy|2|your own puzzles",
        "worksheet 1.....2..3.....4 --count 2|2|only 1 puzzle",
        "worksheet 1...............|1|solutions",
        "worksheet 1.....2..3.....4 --answers -|2|different files",
        "worksheet 1.....2..3.....4 --output target/a.html --answers target/../target/a.html|2|different files"
      })
  void whatCannotBeMadeIsRefused(String line, int exit, String why) {
    Run.Result result = Run.piped().command(line.split(" ", -1));

    assertThat(result.exit()).isEqualTo(exit);
    assertThat(result.err()).contains(why);
    assertThat(result.out()).isEmpty();
  }
}
