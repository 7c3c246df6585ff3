package sudokututor.lessons.course;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokututor.lessons.course.LoadedLessons.load;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.CellSet;
import sudokututor.core.search.Solutions;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.dialogue.Question;
import sudokututor.lessons.dialogue.Scene;
import sudokututor.lessons.dialogue.Task;
import sudokututor.lessons.dialogue.Tone;
import sudokututor.lessons.dialogue.Turn;
import sudokututor.lessons.exercise.ask.AskTask;
import sudokututor.lessons.exercise.ask.TemptationTask;
import sudokututor.lessons.exercise.ask.WantedDigit;
import sudokututor.lessons.exercise.pattern.FindTask;
import sudokututor.lessons.exercise.pattern.Goal;
import sudokututor.lessons.language.Language;

/** The learner acts early and often, and every question in the text can be answered. */
class LessonPacingTest {
  private static final int MOST_SCREENS_BEFORE_ACTING = 2;
  private static final int MOST_SCREENS_IN_A_ROW = 4;
  private static final String LESSONS = "sudokututor.lessons.course.LessonContentTest#lessons";

  /** The tutor's reply to a finished exercise counts as one screen. */
  @ParameterizedTest
  @MethodSource(LESSONS)
  void theLearnerActsWithinThreeKeysAndAfterEveryFourScreens(String id) {
    for (Language language : Language.values()) {
      StringBuilder screens = new StringBuilder();
      for (Page page : load(id, language).pages()) {
        Turn turn = page.open().turn();
        screens.append(screensOf(turn));
        if (page instanceof Page.Exercise exercise) {
          screens.append("r".repeat(1 + exercise.after().size()));
        }
        while (!(page instanceof Page.Exercise) && turn.next().isPresent()) {
          turn = turn.next().get().reveal();
          screens.append(screensOf(turn));
        }
      }
      assertThat(screens.toString())
          .as("%s in %s: r is a screen to read, and A one to act on", id, language)
          .doesNotStartWith("r".repeat(MOST_SCREENS_BEFORE_ACTING + 1))
          .doesNotContain("r".repeat(MOST_SCREENS_IN_A_ROW + 1));
    }
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void noParagraphEndsOnAQuestionThatCannotBeAnswered(String id) {
    for (Language language : Language.values()) {
      assertThat(
              readings(load(id, language))
                  .flatMap(page -> page.paragraphs().stream())
                  .filter(paragraph -> paragraph.ask().isEmpty())
                  .map(paragraph -> paragraph.text().plain(language.wording())))
          .noneMatch(text -> text.endsWith("?"));
    }
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void everyQuestionTakesItsAnswerAndGivesTheCauseOfAWrongOne(String id) {
    SoftAssertions softly = new SoftAssertions();
    for (Page.Reading page : readings(load(id, Language.ENGLISH)).toList()) {
      Turn turn = page.open().turn();
      for (Ask ask : page.paragraphs().stream().flatMap(it -> it.ask().stream()).toList()) {
        Task task = turn.next().orElseThrow();
        softly
            .assertThatCode(() -> check(ask, task))
            .as("%s/%s: %s", id, page.id(), ask.words())
            .doesNotThrowAnyException();
        turn = task.reveal();
      }
    }
    softly.assertAll();
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void helpThatHasBeenWithdrawnDoesNotComeBack(String id) {
    Set<TechniqueId> unguided = new HashSet<>();
    for (Goal goal : finds(id).map(FindTask::goal).toList()) {
      if (goal.framing() == Goal.Framing.GUIDED) {
        assertThat(unguided).as(id).doesNotContain(goal.technique().id());
      } else {
        unguided.add(goal.technique().id());
      }
    }
  }

  @Test
  void isThereOneIsYesAboutHalfTheTimeEarlyAndLate() {
    List<Boolean> answers =
        Course.listings().stream()
            .flatMap(listing -> finds(listing.id()))
            .filter(task -> task.question().mayBeNone())
            .map(task -> task.intended().isPresent())
            .toList();
    int third = answers.size() / 3;
    assertThat(third).isGreaterThan(25);
    for (int from = 0; from < 3 * third; from += third) {
      assertThat(100 * Collections.frequency(answers.subList(from, from + third), true) / third)
          .isBetween(35, 65);
    }
  }

  private static Stream<FindTask> finds(String id) {
    return load(id, Language.ENGLISH).pages().stream()
        .flatMap(
            page ->
                page instanceof Page.Exercise exercise && exercise.task() instanceof FindTask find
                    ? Stream.of(find)
                    : Stream.empty());
  }

  private static void check(Ask ask, Task task) {
    Board board = task.scene().board();
    Fact fact = ask.answer().get(0);
    List<Candidate> candidates =
        ask.answer().stream()
            .flatMap(one -> board.eliminations(one.cells(), one.digits()).stream())
            .map(one -> new Candidate(one.cell(), one.digit()))
            .toList();
    Command.Answer right = new Command.Picked(CellSet.EMPTY, candidates);
    Command.Answer wrong = right;
    if (task instanceof TemptationTask) {
      right = new Command.ThereIsNone();
    } else if (task.question().input() == Question.Input.PATTERN) {
      right = new Command.Picked(fact.cells(), List.of());
      wrong = Command.Picked.of(board.filledCells().minus(fact.cells()).first());
    } else {
      // Striking out a true digit, or putting in a false one that nothing in view forces.
      Board solution = Solutions.of(board).unique().orElseThrow();
      boolean striking = task.question().input() == Question.Input.REMOVALS;
      wrong =
          board.emptyCells().stream()
              .map(cell -> new Candidate(cell, solution.digitsIn(CellSet.of(cell)).first()))
              .map(one -> striking ? one : new Candidate(one.cell(), one.digit() % 4 + 1))
              .filter(one -> striking || !board.has(one))
              .map(Command.Picked::of)
              .findFirst()
              .orElseThrow();
    }
    if (task instanceof AskTask<?> asked && asked.wanted() instanceof WantedDigit digit) {
      assertThat(digit.objection(digit.wanted())).as("the digit is forced").isEmpty();
    }
    assertThat(task.answer(right).scenes().get(0).tone()).isEqualTo(Tone.RIGHT);
    Scene refusal = task.answer(wrong).scenes().get(0);
    assertThat(refusal.tone()).isEqualTo(Tone.WRONG);
    for (Language language : Language.values()) {
      assertThat(refusal.paragraph(language.wording())).isNotBlank();
      assertThat(task.hint().last().paragraph(language.wording())).isNotBlank();
    }
  }

  private static String screensOf(Turn turn) {
    return "r".repeat(turn.scenes().size() - 1) + (turn.next().isPresent() ? "A" : "r");
  }

  private static Stream<Page.Reading> readings(Lesson lesson) {
    return lesson.pages().stream()
        .filter(Page.Reading.class::isInstance)
        .map(Page.Reading.class::cast);
  }
}
