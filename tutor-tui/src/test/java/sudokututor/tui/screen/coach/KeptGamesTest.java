package sudokututor.tui.screen.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokututor.tui.app.Event;
import sudokututor.tui.cli.Run;
import sudokututor.tui.store.MemoryStore;
import sudokututor.tui.testing.Window;

class KeptGamesTest {
  private static final String CLASSIC =
      "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
  private static final String ONE_CELL_LEFT = "0234341221434321";

  private final MemoryStore store = new MemoryStore();

  private Window pasting(String text) {
    return Window.small(store).press(new Event.Pasted(text));
  }

  @Test
  void openingAPuzzleAgainResumesItAndStartingAgainKeepsBoth() {
    pasting(CLASSIC).at("r1c3").type("4");
    pasting("1.....2..3.....4").at("r1c2").type("2");

    Window again = pasting(CLASSIC);
    assertThat(again.cell("r1c3")).isEqualTo("<4>");
    assertThat(again.prose()).contains("where you left off", "R start again");

    assertThat(again.type("R").cell("r1c3")).isNotEqualTo("<4>");
    again.at("r5c5").type("5");
    assertThat(store.games())
        .map(saved -> saved.game().orElseThrow().moves().get(0).assertions().toString())
        .containsExactly("[r5c5=5]", "[r1c2=2]", "[r1c3=4]");
  }

  @Test
  void aFinishedGameIsListedWithItsReviewAndCanBeRemoved() {
    pasting(ONE_CELL_LEFT).type("1");
    Window window = Window.small(store).open(context -> Games.menu().stay()).type("\n");
    assertThat(window.text()).contains("Finished games", "solved in 1 move");

    assertThat(window.type("\n").text()).contains("r1c1 is 1");

    window.press(Event.Key.ESCAPE, Event.Key.ESCAPE).type("k\n\n\n");
    assertThat(store.games()).as("after saying no").hasSize(1);
    window.type("\n\nj\n");
    assertThat(store.games()).isEmpty();
  }

  @Test
  void theFewNotesOfAPositionAreShownAndRuleNothingOut() {
    StringBuilder noted = new StringBuilder("bd=S9B");
    int start = noted.length();
    CLASSIC.chars().forEach(digit -> noted.append('0').append((char) digit));
    // 18 plus the mask of the digits 1 and 2, in r1c3.
    Window window = pasting(noted.replace(start + 4, start + 6, "0l").toString());

    assertThat(window.cell("r1c3")).isEqualTo("12");
    assertThat(window.at("r1c3").type("4").cell("r1c3")).isEqualTo("<4>");
  }

  @ParameterizedTest
  @CsvSource({
    "'3x3x:1_6c5c2a5a7l8_4b6c3c3b2b6e', 1, extra rule",
    "r1c3=4, 400000, at most 2000000"
  })
  void aPasteThatCannotBeReadIsRefusedAndNotTakenForAClaim(String text, int times, String why) {
    assertThat(pasting(CLASSIC).press(new Event.Pasted(text.repeat(times))).text()).contains(why);
  }

  @Test
  void thePlainDialogueResumesListsAndStartsAgain(@TempDir Path home) {
    Run run = Run.piped().with("SUDOKU_TUTOR_HOME", home.toString());
    run.typing("put r1c3=4\n").command("play", CLASSIC);

    assertThat(run.typing("export\nrestart\nput r5c5=5\n").command("play", CLASSIC).out())
        .contains(
            "where you left off",
            "type restart",
            ":53+4.7",
            "sudoku.htm?bd=S9B05030d",
            "SCv7_32_",
            "started again");
    assertThat(run.typing("resume 3\nremove 1\nresume 2\nexport\n").command("play").out())
        .contains("2. ", "50 cells to go", "no such game", "Game 1 has been removed", ":53+4.7");
  }
}
