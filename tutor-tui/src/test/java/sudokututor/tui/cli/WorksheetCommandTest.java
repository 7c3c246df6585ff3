package sudokututor.tui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Wording;
import sudokututor.core.format.PositionLine;
import sudokututor.core.grid.Board;
import sudokututor.core.rate.Level;
import sudokututor.core.rate.Rating;
import sudokututor.core.search.Solutions;
import sudokututor.lessons.bank.DrillBank;
import sudokututor.lessons.language.Language;
import sudokututor.tui.cli.names.TechniqueNames;

class WorksheetCommandTest {
  private static final Pattern EXERCISE =
      Pattern.compile("(?s)<article class=\"exercise\">.*?: ([.1-9]{81})\"(.*?)</svg>");

  @TempDir Path folder;

  private static Run.Result worksheet(String options, String... more) {
    return Run.piped()
        .command(
            Stream.concat(Stream.of(("worksheet " + options).strip().split(" ")), Stream.of(more))
                .toArray(String[]::new));
  }

  private static Run.Result saveTo(Path file) {
    return worksheet("--technique pointing --count 1 --seed 1 --output", file.toString());
  }

  private static long occurrences(String text, String part) {
    return Pattern.compile(Pattern.quote(part)).matcher(text).results().count();
  }

  static List<TechniqueId> techniques() {
    return TechniqueNames.all().stream()
        .filter(id -> !DrillBank.shipped().positions(id).isEmpty())
        .toList();
  }

  @ParameterizedTest
  @MethodSource("techniques")
  void everyTechniqueHasAMarkedAnswerInBothLanguages(TechniqueId id) {
    for (String language : List.of("en", "es")) {
      Run.Result run = worksheet("--count 1 --seed 3 --technique " + id + " --lang " + language);
      int answers = run.out().indexOf("<section class=\"answers\">");

      assertThat(run.err()).isEmpty();
      assertThat(run.out()).contains("<html lang=\"" + language + "\">");
      assertThat(run.out()).doesNotContain("<script", "href=", "src=", "url(", "@import");
      assertThat(run.out().substring(0, answers)).doesNotContain("<path");
      assertThat(run.out().substring(answers))
          .containsAnyOf(
              Stream.of("remove", "place", "supposed")
                  .map(
                      role ->
                          Language.of(language).orElseThrow().wording().say("legend." + role)
                              + "</li>")
                  .toArray(String[]::new))
          .contains("<path")
          .contains("class=\"legend\"");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"--level medium", "--technique x-wing"})
  void theSeedAloneDecidesThePage(String order) {
    String page = worksheet(order + " --count 3 --seed 5 --threads 1").out();

    assertThat(occurrences(page, "class=\"answer first\"")).isEqualTo(3);
    assertThat(worksheet(order + " --count 3 --seed 5 --threads 3").out()).isEqualTo(page);
    assertThat(boards(worksheet(order + " --count 3 --seed 6").out()))
        .doesNotContainAnyElementsOf(boards(page));
  }

  private static List<String> boards(String page) {
    return EXERCISE.matcher(page).results().map(found -> found.group(1)).toList();
  }

  @Test
  void thePrintedCommandMakesThePageAgain() {
    String page = worksheet("--technique naked-pair --lang es").out();
    String printed = page.replaceAll("(?s).*sudoku-tutor worksheet ([^<]*)<.*", "$1");

    assertThat(boards(page)).hasSize(6);
    assertThat(worksheet(printed).out()).isEqualTo(page);
  }

  @Test
  void positionsAllDifferAndRunFromSparseToCluttered() {
    String page = worksheet("--technique naked-pair --count 40 --seed 2").out();
    List<Long> candidates =
        EXERCISE
            .matcher(page)
            .results()
            .map(
                found ->
                    occurrences(found.group(2), "<text")
                        - 18
                        - found.group(1).replace(".", "").length())
            .toList();

    assertThat(boards(page)).hasSize(40).doesNotHaveDuplicates();
    assertThat(candidates).isSorted();
    assertThat(candidates.get(0)).isPositive().isLessThan(candidates.get(39));
  }

  @Test
  void aPuzzleIsAnsweredByItsSolutionAndItsHardestStep() {
    String page = worksheet("--level hard --count 1 --seed 4").out();
    Board puzzle = PositionLine.parse(":0000:x:" + boards(page).get(0) + ":::");
    Rating rating = Rating.of(puzzle);

    assertThat(rating.level()).isEqualTo(Level.HARD);
    assertThat(page)
        .contains(Solutions.of(puzzle).unique().orElseThrow().toString())
        .containsPattern(
            "Step \\d+: " + Wording.english().say(rating.hardest().orElseThrow().name()));
  }

  @Test
  void aTitleStaysText() {
    String page =
        worksheet("--level easy --count 1 --title", "</title><b>5º \"A\" & {x} %s\u001b").out();

    assertThat(occurrences(page, "&lt;/title&gt;&lt;b&gt;5º &quot;A&quot; &amp; {x} %s?"))
        .isEqualTo(2);
    assertThat(page).doesNotContain("<b>", "\u001b");
  }

  @ParameterizedTest
  @CsvSource({
    "'', either --technique",
    "--level easy --technique pointing, either --technique",
    "--level easy --count 0, --count",
    "--level easy --count 41, at most 40",
    "--technique x-wnig, x-wing",
    "--level easy --json, HTML"
  })
  void aBadOrderIsRefusedWithItsCause(String options, String cause) {
    Run.Result run = worksheet(options);

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).contains(cause);
  }

  @Test
  void aTitleHasALimit() {
    String order = "--technique pointing --count 1 --title";

    assertThat(worksheet(order, "ñ".repeat(80)).exit()).isZero();
    assertThat(worksheet(order, "ñ".repeat(81)).err()).contains("at most 80 characters");
  }

  @Test
  void aWorksheetReplacesAnEarlierOneThroughALink() throws IOException {
    Path file = folder.resolve("sheet.html");
    worksheet("--technique claiming --count 1 --output", file.toString());
    Path link = Files.createSymbolicLink(folder.resolve("link.html"), file);

    Run.Result run = saveTo(link);

    assertThat(run.exit()).isZero();
    assertThat(run.out()).isEmpty();
    assertThat(Files.readString(file))
        .isEqualTo(worksheet("--technique pointing --count 1 --seed 1").out());
    assertThat(link).isSymbolicLink();
    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("sheet.html", "link.html");
  }

  @Test
  void anythingElseIsLeftAlone() throws IOException {
    Path essay = Files.writeString(folder.resolve("essay.html"), "<!DOCTYPE html><p>Mine");

    assertThat(saveTo(essay).exit()).isEqualTo(2);
    assertThat(saveTo(essay).err()).contains("is not a worksheet");
    assertThat(saveTo(folder).err()).contains("is not a worksheet");
    assertThat(saveTo(folder.resolve("no/sheet.html")).err()).contains("folder does not exist");
    assertThat(essay).hasContent("<!DOCTYPE html><p>Mine");
    assertThat(folder.toFile().list()).containsExactly("essay.html");
  }
}
