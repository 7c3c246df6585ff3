package sudokututor.lessons.exercise.ask;

import java.util.List;
import sudokututor.core.claim.Claim;
import sudokututor.core.explain.Mark;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Placement;
import sudokututor.lessons.dialogue.Question;

/** An answer made of digits to put in, or of candidates to strike out. */
interface WantedConclusions extends Wanted<Conclusion> {
  @Override
  default List<Conclusion> offeredBy(Claim claim) {
    boolean placing = input() == Question.Input.PLACEMENT;
    return claim.conclusions().stream()
        .filter(one -> (one instanceof Placement) == placing)
        .toList();
  }

  @Override
  default Cell cellOf(Conclusion part) {
    return part.cell();
  }

  @Override
  default List<Mark> marks(List<Conclusion> parts) {
    return Mark.ofAll(parts);
  }
}
