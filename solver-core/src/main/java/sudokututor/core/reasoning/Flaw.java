package sudokututor.core.reasoning;

import java.util.List;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Conclusion;

/**
 * Where an argument first fails. Inferences are numbered from 1 through all its cases, without the
 * suppositions; a trial counts as one, and a flaw inside it is numbered within the trial.
 */
public sealed interface Flaw {
  /** It leans on something that nothing before it has shown. */
  record Unfounded(int number, Inference inference, Literal premise) implements Flaw {}

  /** Its result does not follow, since its ground has these other options. A weak link has none. */
  record DoesNotFollow(int number, Inference inference, List<Candidate> others) implements Flaw {}

  /** The cases leave out these options of their split. */
  record MissingCase(List<Candidate> missing) implements Flaw {}

  /** Nothing breaks: the truth still has these options, or the statements can hold together. */
  record NoContradiction(List<Candidate> left) implements Flaw {}

  /** The conclusion does not follow in this case, counted from 1. */
  record Unproved(Conclusion conclusion, int inCase) implements Flaw {}
}
