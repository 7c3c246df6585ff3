package sudokututor.tui.screen.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Geometry;
import sudokututor.lessons.dialogue.Tone;
import sudokututor.lessons.language.Language;
import sudokututor.lessons.progress.Outcome;
import sudokututor.lessons.session.Offer;
import sudokututor.tui.store.MemoryStore;
import sudokututor.tui.testing.Window;

/** Questions, doubts and half-typed lines, in every kind of session. */
class AskingTest {
  private static String reply(Window window, String line) {
    window.type((window.text().contains("Tab board") ? "" : "\t") + line + "\n");
    return ToolsTest.session(window).scene().paragraph(Language.ENGLISH.wording());
  }

  private static Outcome outcome(Window window) {
    return ToolsTest.session(window).conversation().orElseThrow().outcome();
  }

  @ParameterizedTest
  @EnumSource(ToolsTest.Place.class)
  void aQuestionIsAnsweredAndChangesNothing(ToolsTest.Place place) {
    Window window = ToolsTest.open(place);
    Board board = ToolsTest.session(window).scene().board();
    Cell cell = board.emptyCells().first();

    assertThat(reply(window.moveTo(cell), "what can go here?"))
        .startsWith(cell.toString())
        .contains("" + board.candidates(cell).first());
    assertThat(reply(window, "¿qué es un par desnudo?"))
        .startsWith("Naked pair. That is two cells");
    assertThat(reply(window, "I'm stuck")).startsWith("Hint 1 of");
    assertThat(ToolsTest.session(window).scene().board()).isEqualTo(board);
  }

  @Test
  void aQuestionCanBeAskedWhileReadingAndEnterThenGoesOn() {
    Window window =
        Window.small(new MemoryStore()).open(context -> Lessons.open("candidates", context));

    assertThat(reply(window, "what is a peer?")).startsWith("Peer");
    assertThat(ToolsTest.session(window.type("\n")).conversation().orElseThrow().at()).isEqualTo(1);
  }

  @Test
  void onlyAnAnswerAboutThePatternCountsAsAHint() {
    Window window = ToolsTest.open(ToolsTest.Place.LESSON);

    assertThat(reply(window, "what can go in r9c9?")).doesNotContain("hint");
    assertThat(reply(window, "what is a naked pair?")).doesNotContain("hint");
    assertThat(outcome(window)).isEqualTo(Outcome.UNAIDED);
    assertThat(reply(window, "where can the 7 go in row 1?")).contains("r1c4", "counts as a hint");
    assertThat(outcome(window)).isEqualTo(Outcome.AIDED);
  }

  @Test
  void aDoubtfulLineIsJudgedOnlyOnceEnterConfirmsIt() {
    Window window = ToolsTest.open(ToolsTest.Place.GAME);

    assertThat(reply(window, "r5c5 is blorp 5")).contains("Did you mean", "r5c5 is 5");
    assertThat(ToolsTest.session(window).offers()).isEmpty();
    assertThat(ToolsTest.session(window.type("\n")).offers()).contains(Offer.APPLY);
  }

  @Test
  void aDoubtCostsNothingInAnExercise() {
    Window window = ToolsTest.open(ToolsTest.Place.LESSON);

    assertThat(reply(window, "r1c3 is blorp 8")).contains("Did you mean");
    assertThat(outcome(window)).isEqualTo(Outcome.UNAIDED);
  }

  @Test
  void theBoardMarksWhatHasBeenUnderstoodSoFar() {
    Window window = ToolsTest.open(ToolsTest.Place.GAME).type("\tthe 4 in r1c3 and the bottom row");

    assertThat(window.picture().houses()).containsExactly(Geometry.NINE.houseNamed("r9"));
    assertThat(window.cell("r1c3")).isNotEqualTo(window.type("\t").cell("r1c3"));
    assertThat(window.picture().houses()).isEmpty();
  }

  @Test
  void theCellsOfAnExampleAreNotMarkedInAGameEither() {
    Window window = ToolsTest.open(ToolsTest.Place.GAME);
    List<String> before = window.row(1);

    assertThat(reply(window, "banana")).contains("r1c3");
    assertThat(window.row(1)).isEqualTo(before);
  }

  @Test
  void whatIsSaidOfAPatternIsHeldToAccountInAnExercise() {
    Window window = ToolsTest.open(ToolsTest.Place.LESSON);

    assertThat(reply(window, "r1c4 and r1c8 can only be 1 or 8, so r1c3 is not 8")).contains("7");
    assertThat(ToolsTest.session(window).scene().tone()).isEqualTo(Tone.WRONG);
    assertThat(reply(window, "r1c4 and r1c8 can only be 7 or 8, so r1c3 is not 8"))
        .contains("Right");
  }

  @Test
  void notUnderstandingWhyIsAQuestionAboutTheDigit() {
    Window window = ToolsTest.open(ToolsTest.Place.GAME).at("r1c3");
    assertThat(reply(window, "no entiendo, por qué no puede ser el 5?"))
        .contains("r1c1", "r1c3")
        .doesNotContain("Cell name");
  }
}
