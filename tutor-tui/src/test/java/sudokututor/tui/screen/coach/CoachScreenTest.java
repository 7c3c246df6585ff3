package sudokututor.tui.screen.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.format.PositionLine;
import sudokututor.core.format.Reading;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Placement;
import sudokututor.core.rate.Rating;
import sudokututor.core.search.Solutions;
import sudokututor.lessons.exchange.Imports;
import sudokututor.lessons.game.GameText;
import sudokututor.tui.app.Event;
import sudokututor.tui.picture.Note;
import sudokututor.tui.store.MemoryStore;
import sudokututor.tui.testing.Window;

class CoachScreenTest {
  private static final String CLASSIC =
      "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
  private static final String SOLUTION =
      "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
  private static final String WITH_A_PAIR =
      "26..95..457.3642..94..21.5.697153842435982...182476935326549718759618423814237500";

  private final MemoryStore store = new MemoryStore();

  private Window playing(String puzzle) {
    return Window.small(store).press(new Event.Pasted(puzzle));
  }

  private static Window fill(Window window, Stream<Cell> cells) {
    cells.forEach(cell -> window.moveTo(cell).type("" + SOLUTION.charAt(cell.index())));
    return window;
  }

  private static String row(Window window, int number) {
    return String.join(" ", window.row(number));
  }

  @Test
  void findsTheFirstWrongMoveAndGoesBackToIt() {
    Window window = playing(CLASSIC).type("M").at("r1c3").type("1");
    assertThat(window.text()).doesNotContain("✗");
    fill(
        window,
        PositionLine.parse(CLASSIC).emptyCells().stream().filter(cell -> cell.row() > 6).limit(10));

    assertThat(window.type("m").prose())
        .contains("The first mistake is the 1 in r1c3, 10 moves before your last", "a go back");
    assertThat(window.type("a").text()).contains("51 to fill");
  }

  @Test
  void flagsAMistakeAtOnceAndWalksThroughWhatGoesWrong() {
    Window window = playing(CLASSIC).at("r1c3").type("1");

    assertThat(window.prose()).contains("✗ The 1 in r1c3 breaks no rule yet");
    assertThat(window.type("v").prose()).contains("The reasoning", "Suppose");
  }

  @Test
  void undoBringsBackTheNotesThatAClashingDigitRemoved() {
    Window window =
        playing(CLASSIC)
            .type("An")
            .at("r3c1")
            .type("5")
            .at("r3c7")
            .type("5")
            .at("r3c9")
            .type("5n")
            .at("r1c1");
    String noted = row(window, 3);
    assertThat(noted.chars().filter(character -> character == '5')).hasSize(3);

    window.at("r3c5").type("5").at("r1c1");
    assertThat(window.prose()).contains("Box 2 holds 5 more than once");
    assertThat(row(window, 3).chars().filter(character -> character == '5')).hasSize(1);
    assertThat(row(window.type("u"), 3)).isEqualTo(noted);
  }

  @Test
  void aLoneNoteIsNotTakenForANakedSingle() {
    Window window = playing(CLASSIC).type("An").at("r1c3").type("1n!");

    assertThat(window.prose())
        .contains("a apply it")
        .doesNotContain("r1c3 has just one candidate", "r1c3 is 1");
  }

  @Test
  void undoNeverReachesIntoAnotherPuzzle() {
    Window window = playing(CLASSIC).at("r1c3").type("4").press(new Event.Pasted(WITH_A_PAIR));
    String before = row(window, 1);

    assertThat(window.type("u").prose()).contains("There is nothing to undo.");
    assertThat(row(window, 1)).isEqualTo(before).contains("[2]");
  }

  @Test
  void aDeductionPickedOnTheBoardIsJudgedAndAppliedWithOneKey() {
    Window window =
        playing(WITH_A_PAIR).at("r1c4").type(" ").at("r1c8").type(" x").at("r1c3").type("8\n");
    assertThat(window.prose()).contains("✓", "naked pair", "a apply it");

    assertThat(row(window.type("a"), 1)).contains(" 13 ").doesNotContain("138");
    assertThat(store.progress().skill(new TechniqueId("naked-pair")).unaided()).isEqualTo(1);
  }

  @Test
  void answersWhyNot() {
    assertThat(playing(CLASSIC).at("r1c3").type("w7").prose())
        .contains("Row 1 already has a 7, in r1c5");
  }

  @ParameterizedTest
  @ValueSource(strings = {"why not 7 here?", "why not 7", "¿Por qué no el 7 aquí?"})
  void aTypedWhyNotIsAboutTheCursorsCell(String question) {
    assertThat(playing(CLASSIC).at("r1c3").type("\t" + question + "\n").prose())
        .contains("so r1c3 cannot be 7");
  }

  @Test
  void aClashIsNeverSaidToBreakNoRuleAndIsRecalledOnResuming() {
    assertThat(playing(CLASSIC).at("r1c3").type("5m").prose())
        .contains("holds 5 more than once")
        .doesNotContain("breaks no rule");
    assertThat(Window.small(store).open(context -> Games.menu().stay()).type("\n").prose())
        .contains("holds 5 more than once");
  }

  @Test
  void listsEveryStepAndShowsTheChosenOne() {
    Window window = playing(CLASSIC).type("e");
    assertThat(window.text()).contains("Every step here", "Hidden single");

    assertThat(window.type("\n").text()).contains("Solving with the coach", "a apply it");
  }

  @Test
  void highlightsADigitAndColoursCellsAndCandidates() {
    Window window = playing(CLASSIC);

    assertThat(window.type("f4").picture().at(Cell.named("r1c3")).notes())
        .filteredOn(Note::lit)
        .extracting(Note::digit)
        .containsExactly(4);
    assertThat(row(window.type("f0").at("r1c3").type("c ").at("r1c4").type("c6"), 1))
        .contains("A124", "2B6");
  }

  @Test
  void theGameIsSavedAfterEveryMoveAndResumes() {
    playing(CLASSIC).at("r1c3").type("4").at("r1c4").type("6u");

    Window again = Window.small(store).open(context -> Games.menu().stay()).type("\n");

    assertThat(row(again, 1)).contains("<4>").doesNotContain("<6>");
    assertThat(row(again.type("r"), 1)).contains("<6>");
  }

  @Test
  void theReviewGradesEveryMove() {
    Window window =
        playing(CLASSIC).at("r1c3").type("1a").at("r1c3").type("4").at("r5c5").type("5").type("!a");
    Board left = GameText.read(store.savedGame().orElseThrow()).orElseThrow().board();

    fill(window, left.emptyCells().stream()).type("\n");

    assertThat(window.text())
        .contains(
            "1 hinted",
            "1 wrong",
            "r1c3 is 1: wrong.",
            "r1c3 is 4: a leap.",
            "r5c5 is 5: follows from one step");
    assertThat(store.games())
        .singleElement()
        .matches(saved -> saved.game().orElseThrow().isSolved());
  }

  @Test
  void theReviewPointsOutTheBottleneckAndOpensOnTheWayOn() {
    String medium =
        "........75.2.64.8..3.....6.6..9..........862..28..1.9.4...3.5.6.......138....7...";
    Board puzzle = PositionLine.parse(medium);
    Window window = playing(medium);
    Rating.solve(puzzle, Solutions.of(puzzle)).steps().stream()
        .map(step -> step.conclusions().get(0))
        .filter(Placement.class::isInstance)
        .forEach(placed -> window.moveTo(placed.cell()).type("" + placed.digit()));

    assertThat(window.type("\n").text())
        .contains("Bottleneck: ", "cells empty, and no single left.");
    assertThat(window.type("j\n").prose()).contains("Taking the easiest step each time");
  }

  @Test
  void theReviewSaysInWordsThatAMarkWasStruckOut() {
    Window window = playing(CLASSIC).at("r1c3").type("n1n");
    Board left = GameText.read(store.savedGame().orElseThrow()).orElseThrow().board();

    assertThat(fill(window, left.emptyCells().stream()).type("\n").text())
        .contains("r1c3 cannot be 1: follows from one step");
  }

  @Test
  void enterOnTheMenuOfGamesStartsABeginnersPuzzle() {
    Window window = Window.small(store).open(context -> Games.menu().stay());
    assertThat(window.text()).contains("▶ Beginner", "singles are enough.", "Type or paste");

    assertThat(window.type("\n").text()).contains("Solving with the coach");
  }

  @Test
  void theKeysOfTheColourToolSayThatTheyColour() {
    assertThat(playing(CLASSIC).type("c").text())
        .contains("Space colour cell")
        .doesNotContain("pick");
  }

  @Test
  void aPuzzleWithoutASolutionIsExplainedAndNotOpened() {
    assertThat(playing("55" + CLASSIC.substring(2)).prose())
        .contains("This puzzle has no solution", "r1c1 and r1c2");
  }

  @Test
  void aPasteOfSeveralPuzzlesIsAListToPickFrom() {
    Window window = playing(CLASSIC + "\n" + WITH_A_PAIR + "\n");
    assertThat(window.text()).contains("Choose one of the 2 puzzles");

    assertThat(row(window.type("j\n"), 1)).contains("[2]");
  }

  @Test
  void theExportedPositionReadsBackTheSame() {
    Window window = playing(WITH_A_PAIR).type("\tr1c4 r1c8\nas");
    Board shown = GameText.read(store.savedGame().orElseThrow()).orElseThrow().board();

    assertThat(window.app().printOnExit().subList(1, 3))
        .allSatisfy(
            text ->
                assertThat(((Reading.Puzzle) Imports.of(text).toList().get(0)).board())
                    .isEqualTo(shown));
  }
}
