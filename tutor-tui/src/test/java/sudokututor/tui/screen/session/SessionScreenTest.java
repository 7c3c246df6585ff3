package sudokututor.tui.screen.session;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.grid.Cell;
import sudokututor.lessons.dialogue.ConversationRun;
import sudokututor.lessons.dialogue.Pick;
import sudokututor.lessons.drill.DrillRun;
import sudokututor.lessons.drill.MixedReview;
import sudokututor.lessons.language.Language;
import sudokututor.lessons.progress.Entry;
import sudokututor.lessons.progress.Outcome;
import sudokututor.lessons.progress.Skill;
import sudokututor.tui.app.Event;
import sudokututor.tui.picture.Spot;
import sudokututor.tui.store.MemoryStore;
import sudokututor.tui.testing.Window;
import sudokututor.tui.view.Point;
import sudokututor.tui.view.Size;

class SessionScreenTest {
  private final MemoryStore store = new MemoryStore();

  /**
   * The first exercise on naked pairs: r1c4 and r1c8 hold 7 and 8, which leaves r1c3 with 1 and 3.
   */
  private Window pairExercise(Size size) {
    store.append(new Entry.PageReached(Window.NOW, "naked-pairs", "in-a-row"));
    return new Window(store, size, Language.ENGLISH).type("\n");
  }

  @Test
  void showsNoAnswerUntilAsked() {
    Window window = pairExercise(Window.SMALL);

    assertThat(window.text()).contains("? hint", "! reveal").doesNotContain("r1c4", "r1c8");
    assertThat(window.picture().roles()).isEmpty();
    assertThat(window.type("!").prose()).contains("r1c3 cannot be 8");
    assertThat(window.row(1)).contains("*78", "13×8");
  }

  @Test
  void aWrongPickGetsItsCauseOnTheBoardAndAnotherTry() {
    Window window = pairExercise(Window.SMALL).at("r1c3").type(" ").at("r2c3").type(" \n");

    assertThat(window.prose())
        .contains("✗ r1c3 can also be 3, so these two cells hold three digits", "Enter check");
    assertThat(window.row(1)).contains("*18!3");
  }

  @Test
  void saysThatRefusedPicksAreGoneAndShowsTheNextOnes() {
    Window window = pairExercise(Window.SMALL);
    Stream.of("r1c3", "r1c4", "r1c7").forEach(cell -> window.at(cell).type(" "));
    assertThat(window.type("\n").prose()).contains("Nothing is picked now.");
    assertThat(window.row(1)).contains("!78");

    assertThat(window.at("r1c4").type(" ").cell("r1c4")).isEqualTo("+78");
  }

  @Test
  void saysThatAWrongStrikeIsUndoneAndShowsItIfItIsMadeAgain() {
    Window window = pairExercise(Window.SMALL).at("r1c4").type(" ").at("r1c8").type(" \n");
    assertThat(window.at("r1c7").type("1\n").prose()).contains("I have undone what was wrong.");
    assertThat(window.cell("r1c7")).isEqualTo("3!1");

    assertThat(window.type("1").cell("r1c7")).isEqualTo("3×1");
  }

  @Test
  void oneStrikeTooManyIsRefusedAndLeavesNothingToAnswer() {
    Window window = pairExercise(Window.SMALL).at("r1c4").type(" ").at("r1c8").type(" \n");

    assertThat(window.at("r1c3").type("8").at("r1c7").type("1\n").prose())
        .contains("✗", "The rest of your answer is right", "Enter go on");
    assertThat(window.cell("r1c7")).isEqualTo("3!1");
    assertThat(window.type("\n").prose()).contains("So r1c3 cannot be 8.");
    assertThat(store.progress().skill(new TechniqueId("naked-pair")).recentOutcomes())
        .containsExactly(Outcome.AIDED);
  }

  @Test
  void aReviewPromisesSinglesOnlyWhenItHoldsNothingElse() {
    assertThat(review().prose()).contains("I will use singles");

    store.append(new Entry.LessonFinished(Window.NOW, "naked-quads"));
    assertThat(review().prose()).contains("a mix of what you know");
  }

  private Window review() {
    ConversationRun round =
        DrillRun.of(new MixedReview(100, false), store.progress(), Language.ENGLISH, 1, Window.NOW);
    return Window.small(store).open(context -> SessionScreen.of(round).stay());
  }

  @Test
  void halfAPatternStaysPickedWhileTheRestIsAskedFor() {
    Window window = pairExercise(Window.SMALL).at("r1c4").type(" \n");
    assertThat(window.prose()).contains("find one more");

    assertThat(window.at("r1c8").type(" \n").prose())
        .contains("✓ Yes. That is a naked pair.", "What follows?");
  }

  @Test
  void enterPicksACellOnlyAfterTheCursorHasMoved() {
    store.append(new Entry.PageReached(Window.NOW, "candidates", "point-cell"));
    Window window = Window.small(store).type("\n\n\n\n");
    assertThat(window.prose()).contains("then press Space").doesNotContain("✗");

    assertThat(window.at("r3c2").type("\n").prose()).contains("✓ Right.");
  }

  @Test
  void wrongDigitsAreTakenBackAsWrongStrikesAre() {
    store.append(new Entry.PageReached(Window.NOW, "candidates", "first-cell"));
    Window window = Window.small(store).type("\n\n126\n");
    assertThat(window.prose()).contains("✗ Box 1 already has a 6", "I have undone what was wrong.");

    assertThat(window.type("4\n").prose()).contains("✓ Right.");
  }

  @Test
  void theMouseAnswersToo() {
    Window window = pairExercise(Window.SMALL);
    for (String cell : List.of("r1c4", "r1c4", "r1c8", "r1c8")) {
      click(window, cell, 0, false);
    }
    click(window.type("\n"), "r1c3", 8, true);
    assertThat(window.type("\n").prose()).contains("✓ Right.");
  }

  static Window click(Window window, String name, int digit, boolean secondary) {
    Pick pick = new Pick(Cell.named(name), digit);
    return window.press(
        new Event.Clicked(
            new Point(0, 0), secondary, Optional.of(new Spot(pick.cell(), pick.candidate()))));
  }

  @Test
  void aTypedAnswerIsEchoedAndJudged() {
    Window window = pairExercise(Window.SMALL).type("\tnaked pair a4,a8 => a3<>8\n");

    assertThat(window.prose())
        .contains("✓ I read that as: r1c3 cannot be 8, because of a naked pair in r1c4 and r1c8.");
    assertThat(store.progress().skill(new TechniqueId("naked-pair")).unaided()).isEqualTo(1);
  }

  @Test
  void wordsThatAreNotUnderstoodStayToBeCorrected() {
    assertThat(pairExercise(Window.SMALL).type("r1c4 banana\n").text())
        .contains("Answer> r1c4 banana");
  }

  @Test
  void undoTakesBackAPickAndThenAnAnswer() {
    Window window =
        pairExercise(Window.SMALL).at("r1c4").type(" ").at("r1c8").type(" \n").at("r1c3").type("8");
    assertThat(window.cell("r1c3")).isEqualTo("13×8");

    assertThat(window.type("u").prose()).contains("What follows?");
    assertThat(window.cell("r1c3")).isEqualTo("138");
    assertThat(window.type("u").prose()).contains("Pick its two cells.");
  }

  @Test
  void aRevealedAnswerIsNotUnaidedEvenAfterUndoOrGoingBack() {
    pairExercise(Window.SMALL).type("?<>").type("\tr1c4 r1c8 => r1c3<>8\n");

    Skill skill = store.progress().skill(new TechniqueId("naked-pair"));
    assertThat(skill.recentOutcomes()).containsExactly(Outcome.AIDED);
  }

  @Test
  void oneEscapeNeverThrowsWorkAway() {
    Window window =
        pairExercise(Window.SMALL).at("r1c4").type(" ").press(Event.Key.ESCAPE).type("[A");

    assertThat(window.cell("r1c4")).isEqualTo("+78");
    assertThat(window.press(Event.Key.ESCAPE, Event.Key.ESCAPE).text())
        .contains("You are partway through “Naked pairs”.");
  }

  @Test
  void aLargerWindowGivesEachCandidateItsPlace() {
    Window window = pairExercise(Window.SMALL);

    assertThat(window.text()).contains("₁₃₈");
    assertThat(window.resize(Window.LARGE).text()).contains("│ 1   3 ┃").doesNotContain("₁₃₈");
    assertThat(window.resize(new Size(60, 20)).prose())
        .contains("This window is 60x20", "at least 80x24");
  }

  @Test
  void startingAgainResumesOnTheSamePage() {
    Window first = Window.small(store).type("\n>>>");
    String page = first.at("r1c1").prose();
    first.type("q");

    assertThat(first.app().isRunning()).isFalse();
    assertThat(Window.small(store).type("\n").at("r1c1").prose()).isEqualTo(page).contains("4/");
  }
}
