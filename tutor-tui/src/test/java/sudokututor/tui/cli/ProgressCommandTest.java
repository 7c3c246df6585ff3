package sudokututor.tui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.technique.Catalogue;
import sudokututor.lessons.progress.Entry;
import sudokututor.lessons.progress.Outcome;
import sudokututor.lessons.progress.Source;
import sudokututor.tui.store.FileStore;
import sudokututor.tui.store.Store;

class ProgressCommandTest {
  @TempDir Path home;

  @Test
  void aNewcomerGetsEveryTechniqueAndNoFiles() {
    Run.Result result = run("progress", "--json");
    assertThat(result.json())
        .allMatch(line -> line.get("attempts").asInt() == 0 && line.get("dueAt").isNull())
        .map(line -> new TechniqueId(line.get("technique").asText()))
        .startsWith(Catalogue.full().ids().toArray(TechniqueId[]::new))
        .endsWith(TechniqueId.SEARCH);
    assertThat(result.err()).isEmpty();
    assertThat(home).isEmptyDirectory();
  }

  @Test
  void aRevealedExerciseIsAnAttemptAndUnknownTechniquesAreListed() {
    practise("naked-pair", Outcome.REVEALED, Outcome.UNAIDED);
    practise("a \"new\" one", Outcome.AIDED);
    Run.Result result = run("progress", "--json");
    assertThat(result.out().lines())
        .contains(
            """
            {"technique":"naked-pair","attempts":2,"unaided":1,"mastery":1,"streak":1,\
            "trend":"unknown","totalMillis":24000,"typicalMillis":12000,"due":true,\
            "dueAt":"2024-12-02T06:00:00Z"}\
            """);
    assertThat(result.json()).last().matches(l -> l.get("technique").asText().contains("\"new\""));
  }

  @Test
  void theCourseListsItsItemsWithTheTicksThatWereStored() {
    Store store = FileStore.open(Map.of("SUDOKU_TUTOR_HOME", home.toString()));
    store.append(new Entry.LessonFinished(Instant.EPOCH, "naked-pairs"));
    store.append(new Entry.Passed(Instant.EPOCH, "wings-test"));
    Run.Result result = run("course", "--json");

    assertThat(result.out().lines().skip(1).findFirst().orElseThrow())
        .startsWith(
            "{\"id\":\"naked-pairs\",\"kind\":\"lesson\",\"chapter\":\"basics\",\"done\":true,");
    assertThat(result.json())
        .filteredOn(line -> line.get("done").asBoolean())
        .map(line -> line.get("kind").asText())
        .containsExactly("lesson", "test");
    assertThat(run("course").out()).contains("2. Naked pairs (naked-pairs): done", "(optional)");
  }

  @Test
  void drawsBarsInEitherLanguageOrInAscii() {
    practise("naked-pair", Outcome.UNAIDED);
    assertThat(run("progress").out()).containsPattern("Naked pair +█░░░░ 1 +1/1 +0:12");
    assertThat(run("progress", "--lang", "es", "--ascii").out())
        .contains("Par desnudo", "#.... 1")
        .matches("\\p{ASCII}+");
  }

  @Test
  void damageIsReportedOnceOnStandardError() throws IOException {
    practise("naked-pair", Outcome.UNAIDED);
    Files.writeString(home.resolve("journal.txt"), "attempt 20", StandardOpenOption.APPEND);
    Run.Result first = run("progress", "--json");
    assertThat(first.exit()).isZero();
    assertThat(first.err()).contains("journal.txt is damaged or cut short").hasLineCount(1);
    assertThat(run("progress", "--json")).isEqualTo(new Run.Result(0, first.out(), ""));
  }

  private void practise(String technique, Outcome... outcomes) {
    Instant at = Instant.parse("2024-12-01T10:00:00Z");
    TechniqueId id = new TechniqueId(technique);
    Duration time = Duration.ofSeconds(12);
    for (Outcome outcome : outcomes) {
      FileStore.open(home)
          .append(new Entry.Attempt(at, id, Source.DRILL, outcome, time, Optional.empty()));
    }
  }

  private Run.Result run(String... arguments) {
    return Run.piped().with("SUDOKU_TUTOR_HOME", home.toString()).command(arguments);
  }
}
