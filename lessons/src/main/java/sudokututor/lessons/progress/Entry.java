package sudokututor.lessons.progress;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import sudokututor.core.deduce.TechniqueId;

/** One thing that the learner did. Ids need not be known to this release. */
public sealed interface Entry {
  Instant at();

  /** The learner turned to a page of a lesson. */
  record PageReached(Instant at, String lesson, String page) implements Entry {}

  /** The learner solved an exercise or a puzzle of the course, or passed a test. */
  record Passed(Instant at, String item) implements Entry {}

  /** The learner came to the end of a lesson, and earned its tick. */
  record LessonFinished(Instant at, String lesson) implements Entry {}

  /**
   * One try at a technique.
   *
   * @param time how long it took; zero if it was not timed
   * @param position the id of the position in the drill bank, if it came from there
   */
  record Attempt(
      Instant at,
      TechniqueId technique,
      Source source,
      Outcome outcome,
      Duration time,
      Optional<String> position)
      implements Entry {
    public Attempt {
      // The clock may have been set back while the learner was thinking.
      time = time.isNegative() ? Duration.ZERO : time;
    }
  }
}
