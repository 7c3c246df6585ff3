package sudokututor.tui.screen.entry;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokututor.tui.app.Event;
import sudokututor.tui.cli.Run;
import sudokututor.tui.store.MemoryStore;
import sudokututor.tui.testing.Window;

class EntryScreensTest {
  private static final String ROWS = "1230\n0300\n0021\n0103\n";

  private final Window window = Window.small(new MemoryStore()).click("Enter a puzzle", false);

  @Test
  void aPuzzleIsEnteredRowByRowAndSolvedWithItsStepsOnOffer() {
    assertThat(window.type("\t5\n").prose()).contains("“5” is not a size");
    window.press(Event.Key.BACKSPACE).type("4\n1230\n");

    assertThat(window.type("030\n").prose()).contains("Row 2 has 3 cells, but it needs 4.");
    assertThat(window.cell("r1c1")).isEqualTo("[1]");
    assertThat(window.type("0\n0021\n0103\n3").prose()).contains("This is your puzzle.");
    assertThat(window.type("\n").prose()).contains("It takes 8 steps");
    assertThat(window.row(1)).contains("<4>");
    assertThat(window.type("\n").prose()).contains("Full house.", "r2c1 is 4");
  }

  @Test
  void aPuzzleTypedOnTheBoardGivesNothingAwayUntilTheLearnerChooses() {
    window.type("ss123\n.3\n  21\n0103\n");

    assertThat(window.prose())
        .contains("exactly one solution", "1. Solve it myself", "2. A hint", "3. The solution");
    assertThat(window.row(1)).doesNotContain("4");
    assertThat(window.type("\n").prose()).contains("Solving with the coach");
    assertThat(window.cell("r4c4")).isEqualTo("[3]");
  }

  @Test
  void theSecondChoiceIsTheCoachWithItsFirstHint() {
    String unhinted = window.type("ss" + ROWS + "1").prose();
    String hinted = window.type("?").prose();

    assertThat(window.press(Event.Key.ESCAPE).type("2").prose())
        .isEqualTo(hinted)
        .isNotEqualTo(unhinted);
  }

  @Test
  void aDigitThatIsThereTwiceIsNamedAndCanBeMended() {
    assertThat(window.type("55").prose())
        .contains("Box 1 has a 5 more than once, in r1c1 and r1c2");
    assertThat(window.press(Event.Key.BACKSPACE).type("3").prose())
        .doesNotContain("more than once");
    assertThat(window.cell("r1c2")).isEqualTo("[3]");

    assertThat(window.type("\n\n").prose()).contains("more than one solution");
    assertThat(window.press(Event.Key.ESCAPE, Event.Key.ESCAPE).prose()).contains("Esc again");
    assertThat(window.cell("r1c1")).isEqualTo("[5]");
  }

  @Test
  void thePlainDialogueOffersTheSameChoice(@TempDir Path home) {
    Run run = Run.piped().with("SUDOKU_TUTOR_HOME", home.toString());

    assertThat(run.typing("4\n" + ROWS + "3\n").command("play").out())
        .contains("2. A hint", "It takes 8 steps");
    assertThat(run.typing("4\n" + ROWS + "r1c4=4\nexport\n").command("play").out())
        .contains(":123+4");
  }
}
