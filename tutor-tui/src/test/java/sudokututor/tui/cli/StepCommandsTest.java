package sudokututor.tui.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokututor.tui.cli.Puzzles.CLASSIC;
import static sudokututor.tui.cli.Puzzles.SIX_SOLUTIONS;
import static sudokututor.tui.cli.Puzzles.TWO_NINES;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudokututor.core.generate.Generator;
import sudokututor.core.grid.Geometry;
import sudokututor.core.technique.Catalogue;

class StepCommandsTest {
  private static JsonNode steps(String... options) {
    String[] arguments =
        Stream.concat(Stream.of("steps", CLASSIC, "--json"), Stream.of(options))
            .toArray(String[]::new);
    return Run.piped().command(arguments).json().get(0).get("steps");
  }

  @Test
  void candidatesAreDrawnOnlyWhereTheDigitsDoNotTellThem() {
    String struck = ":0000:x:" + CLASSIC + ":113:::";

    assertThat(Run.piped().command("steps", struck, "--technique=x-wing").out())
        .containsPattern("5 +3 +24 ");
    assertThat(Run.piped().command("steps", CLASSIC, "--technique=x-wing").out())
        .doesNotContain("124");
  }

  @ParameterizedTest
  @ValueSource(strings = {"basic", "full"})
  void explanationsReplayToTheSolutionOnAnyNumberOfThreads(String ladder) {
    Random random = new Random(11);
    List<String> puzzles =
        Stream.generate(() -> Generator.minimalPuzzle(Geometry.NINE, random).toString())
            .limit(12)
            .toList();
    Run run = Run.piped().typing(String.join("\n", puzzles));
    Run.Result result = run.command("explain", "-", "--ladder", ladder, "--json", "--threads", "4");
    assertThat(result)
        .isEqualTo(run.command("explain", "-", "--ladder", ladder, "--json", "--threads", "1"));
    assertThat(result.json()).map(answer -> answer.get("puzzle").asText()).isEqualTo(puzzles);
    for (JsonNode answer : result.json()) {
      assertThat(Puzzles.replayed(answer.get("puzzle").asText(), answer))
          .hasToString(answer.get("solution").asText());
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"explain", "steps"})
  void everyAnswerHasStepsAndReadsInBothLanguages(String command) {
    Run run =
        Run.piped().typing(String.join("\n", CLASSIC, SIX_SOLUTIONS, TWO_NINES, CLASSIC + "0"));
    assertThat(run.command(command, "-", "--json").json())
        .map(answer -> answer.get("steps").isEmpty())
        .containsExactly(false, false, true, true);
    assertThat(run.command(command, "-").out()).contains("Puzzle on line 3", "Hidden single: r");
    Run.Result spanish = run.command(command, "-", "--lang", "es");
    assertThat(spanish.out()).contains("Sudoku de la línea 3", "Único oculto: r");
    // A chain in Eureka notation stays on one line, so that it can be pasted back.
    assertThat(spanish.out().lines())
        .allMatch(line -> line.length() <= 78 || line.matches(" +\\(\\S+"));
    assertThat(spanish.err()).contains("tiene 6 soluciones", "se repite el 9", "hay 82 celdas");
  }

  @Test
  void techniquesAreChosenByIdOrByAnyName() {
    JsonNode singles = steps("--technique", "naked-single");
    assertThat(singles.findValuesAsText("technique")).hasSize(4).containsOnly("naked-single");
    assertThat(steps("--technique", "Sole candidate,candidato unico")).isEqualTo(singles);
    assertThat(steps("--technique", "search").findValuesAsText("technique"))
        .containsExactly("search");
    assertThat(steps().findValuesAsText("technique"))
        .contains("hidden-single")
        .doesNotContain("search");
  }

  @Test
  void aMistypedTechniqueOrLadderIsRefused() {
    assertThat(Run.piped().command("steps", CLASSIC, "--technique", "nakde-pair").err())
        .contains("Did you mean naked-pair?");
    assertThat(Run.piped().command("explain", CLASSIC, "--ladder", "easy").err())
        .contains("basic or full");
    assertThat(Run.piped().command("explain").err()).contains("INPUT is missing");
  }

  @Test
  void theCatalogueEndsWithSearchAndGivesEnglishNamesInSpanish() {
    List<JsonNode> techniques = Run.piped().command("techniques", "--json").json();
    assertThat(techniques).hasSize(Catalogue.entries().size() + 1);
    assertThat(techniques.get(techniques.size() - 1))
        .hasToString(
            "{\"id\":\"search\",\"name\":\"depth-first search\",\"chapter\":\"basics\",\"lesson\":\"depth-first-search\",\"score\":12.0}");
    assertThat(Run.piped().command("techniques", "--lang", "es").out())
        .contains("par desnudo (naked pair)");
  }

  @Test
  void aStepThatHasLinksListsThemInOrder() {
    String position =
        ":0000:x:+6..8+1+3.2+5+5...+27+6+81+82+1.+65+7.+3+9+421+36+57+8+186+5+7+9..+23..2+8+4+1+69+2.8+7+4+1..+64+6+9+35+28177+1.+69+8+2.4::::";
    JsonNode wings =
        Run.piped()
            .command("steps", position, "--technique=w-wing", "--json")
            .json()
            .get(0)
            .get("steps");
    assertThat(wings)
        .map(wing -> wing.get("links").toString().replace("\"", ""))
        .contains(
            "[{from:[3r2c2],to:[9r2c2],strong:true},{from:[9r2c2],to:[9r1c2],strong:false},"
                + "{from:[9r1c2],to:[9r1c7],strong:true},{from:[9r1c7],to:[9r7c7],strong:false},"
                + "{from:[9r7c7],to:[3r7c7],strong:true}]");
    assertThat(steps("--technique=naked-single")).isNotEmpty().noneMatch(step -> step.has("links"));
  }
}
