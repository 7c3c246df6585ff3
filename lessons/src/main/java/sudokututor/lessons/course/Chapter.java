package sudokututor.lessons.course;

import java.util.List;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Message;

/**
 * A stretch of the course.
 *
 * @param optional whether puzzles need it so seldom that the course is complete without it
 * @param onPaper whether its puzzles and its test show no candidates
 * @param placement the techniques by which the placement test tells that a learner knows it
 */
public record Chapter(String id, boolean optional, boolean onPaper, List<TechniqueId> placement) {
  public Message name() {
    return Message.of("lesson.chapter." + id);
  }

  /** What is on record as passed once the placement test has shown that the learner knows it. */
  public String placedOutId() {
    return "placement/" + id;
  }

  /** Its name over a list, which says so if it is optional. */
  public Message heading() {
    return optional ? Message.of("course.optional").with("chapter", name()) : name();
  }
}
