package sudokututor.lessons.session;

import java.util.List;
import sudokututor.core.deduce.Step;
import sudokututor.core.grid.Board;
import sudokututor.lessons.coach.Review;
import sudokututor.lessons.dialogue.Scene;
import sudokututor.lessons.game.Game;
import sudokututor.lessons.progress.Entry;

/** Something that a session asks its front end to store or to show. */
public sealed interface SessionEffect {
  /** The effects that carry nothing. */
  enum Signal implements SessionEffect {
    /** The tutor has spoken, even if in the same words as before. */
    SPOKE,
    /** The step on offer is one that the learner stated or asked to be given. */
    STEP_READY,
    /** What was typed could not be read, and may be corrected. */
    MISUNDERSTOOD,
    HELP,
    BOARD,
    GLOSSARY,
    QUIT
  }

  record Remember(List<Entry> entries) implements SessionEffect {}

  record SaveGame(Game before, Game after) implements SessionEffect {}

  record SaveAssistance(Learner.Assistance assistance) implements SessionEffect {}

  /** Another session, after which this one goes on. */
  record Open(Session session) implements SessionEffect {}

  /** The item of the course that takes the place of the session, which has ended. */
  record GoOn(String id) implements SessionEffect {}

  /** An argument to read, one scene after another. A long net has several parts. */
  record WalkThrough(List<List<Scene>> parts) implements SessionEffect {}

  /** Steps to choose from, with {@link Command.Show}. */
  record ListSteps(Board board, List<Step> steps) implements SessionEffect {}

  record ShowReview(Review review, Board puzzle) implements SessionEffect {}

  record Export(Board board) implements SessionEffect {}
}
