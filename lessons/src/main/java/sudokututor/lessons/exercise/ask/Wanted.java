package sudokututor.lessons.exercise.ask;

import java.util.List;
import java.util.Optional;
import sudokututor.core.claim.Claim;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Mark;
import sudokututor.core.grid.Cell;
import sudokututor.lessons.dialogue.Question;

/**
 * The answer to a question in the text, and why anything else is not.
 *
 * @param <T> what the answer is made of: cells, or conclusions
 */
public interface Wanted<T> {
  Question.Input input();

  List<T> answer();

  /** What a learner's claim offers; nothing if it is of the wrong form. */
  List<T> offeredBy(Claim claim);

  /** Why something outside the answer is wrong; none if it is true, though not what was asked. */
  Optional<Beat> objection(T offered);

  Cell cellOf(T part);

  List<Mark> marks(List<T> parts);
}
