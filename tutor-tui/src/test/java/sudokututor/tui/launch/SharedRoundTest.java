package sudokututor.tui.launch;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokututor.tui.cli.Run;
import sudokututor.tui.store.FileStore;

class SharedRoundTest {
  private static List<String> drills(Path home, String answers, String... arguments) {
    Run.piped().with("SUDOKU_TUTOR_HOME", home.toString()).typing(answers).command(arguments);
    List<String> seen = new ArrayList<>();
    FileStore.open(home)
        .progress()
        .skills()
        .values()
        .forEach(skill -> seen.addAll(skill.recentPositions()));
    return seen.subList(seen.size() - 4, seen.size());
  }

  @Test
  void aSeedGivesTheSameDrillsWhateverTheLearnerHasDoneOrAnswers(@TempDir Path folder) {
    String skips = "skip\n".repeat(4);
    drills(folder.resolve("luis"), skips, "practice", "naked-pair", "--count=4");

    List<String> ana =
        drills(folder.resolve("ana"), skips, "practice", "naked-pair", "--count=4", "--seed=7");

    assertThat(ana)
        .doesNotHaveDuplicates()
        .isEqualTo(
            drills(
                folder.resolve("luis"),
                "hint\nreveal\n".repeat(4),
                "practice",
                "naked-pair",
                "--count=4",
                "--seed=7"))
        .isNotEqualTo(
            drills(
                folder.resolve("eva"), skips, "practice", "naked-pair", "--count=4", "--seed=8"));
  }

  @Test
  void withoutATechniqueTheWholeDialogueIsTheSameForEveryone(@TempDir Path home) {
    Run run = Run.piped().with("SUDOKU_TUTOR_HOME", home.toString()).typing("skip\n".repeat(3));
    String first = run.command("practice", "--seed=7", "--count=3").out();

    assertThat(first)
        .contains("Round 7", "3/3")
        .isEqualTo(run.command("practice", "--seed=7", "--count=3").out());
  }
}
