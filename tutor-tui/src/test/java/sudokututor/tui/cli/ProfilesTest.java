package sudokututor.tui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudokututor.lessons.language.Language;
import sudokututor.tui.app.Event;
import sudokututor.tui.store.FileStore;
import sudokututor.tui.store.Profile;
import sudokututor.tui.store.Settings;
import sudokututor.tui.store.Store;
import sudokututor.tui.testing.Window;

class ProfilesTest {
  private static final String PUZZLE = "1.....2..3.....4";

  @TempDir Path folder;

  private Run run() {
    return Run.piped().with("SUDOKU_TUTOR_HOME", folder.resolve("home").toString());
  }

  @Test
  void eachProfileHasItsOwnProgressSettingsAndGames() {
    Store ana = FileStore.open(folder.resolve("home")).of(new Profile("Ana"));
    ana.save(Settings.DEFAULT.withLanguage(Language.SPANISH));
    run().typing("put r1c2=2\n").command("play", PUZZLE, "--profile", "Ana");
    run().typing("skip\n").command("practice", "naked-single", "--profile=ANA");

    assertThat(run().command("play", PUZZLE, "--profile", "ana").out())
        .contains("Sigues donde lo dejaste");
    assertThat(run().command("play", PUZZLE).out()).doesNotContain("left off");
    assertThat(run().command("progress", "--all", "--json").json())
        .map(row -> row.get("profile").asText() + " " + row.get("attempts"))
        .containsExactly("Ana 1");
    assertThat(run().command("progress", "--all").out())
        .containsPattern("Ana +0 +0 +1 +0 +0 +0 2025-01-01");
    assertThat(run().command("progress", "--profile", "Anna").err())
        .contains("no profile called Anna");
  }

  @Test
  void namesStayTextInPathsAndInSpreadsheets() throws IOException {
    List<String> names =
        List.of("../../out", "=1+1", "con", "O'Hara, \"Jo\"", "3/4", "李".repeat(80), "a;=2");
    names.forEach(
        name -> run().typing("skip\n").command("practice", "naked-single", "--profile", name));

    try (Stream<Path> files = Files.walk(folder)) {
      assertThat(
              files
                  .filter(file -> file.endsWith("journal.txt"))
                  .map(file -> folder.relativize(file).toString().replace('\\', '/')))
          .hasSameSizeAs(names)
          .allMatch(path -> path.matches("home/profiles/[a-z0-9]+-[0-9a-f]{8}/journal.txt"));
    }
    assertThat(
            CSVFormat.DEFAULT
                .parse(new StringReader(run().command("progress", "--csv").out()))
                .getRecords())
        .map(row -> row.get(0) + " " + row.get(3))
        .containsExactlyInAnyOrder(
            "name attempts",
            "'../../out 1",
            "'=1+1 1",
            "con 1",
            "O'Hara, \"Jo\" 1",
            "'3/4 1",
            "李".repeat(80) + " 1",
            "a;'=2 1");
  }

  @ParameterizedTest
  @ValueSource(strings = {" ", "a\u001b[2Jb", "a\u202eb"})
  void aNameThatCannotBeShownIsRefused(String name) {
    Run.Result result = run().command("play", "--profile", name);

    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains("name needs from 1 to 80");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void theHomeScreenAddsAProfileAndShowsEveryone() {
    Store store = FileStore.open(folder);
    Window window =
        Window.small(store)
            .click("Learner: Main profile", false)
            .click("Add a learner", false)
            .type("Luis\n");
    assertThat(window.text()).contains("✓ Luis");

    window.press(Event.Key.ESCAPE, new Event.Pasted(PUZZLE)).at("r1c2").type("2");

    assertThat(store.games()).isEmpty();
    assertThat(store.of(new Profile("Luis")).games()).hasSize(1);
    assertThat(
            window
                .press(Event.Key.ESCAPE)
                .click("Learner: Luis", false)
                .click("Everyone", false)
                .text())
        .contains("Mastered", "Luis");
  }
}
