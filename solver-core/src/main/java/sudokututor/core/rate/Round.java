package sudokututor.core.rate;

import java.util.List;
import sudokututor.core.deduce.Step;
import sudokututor.core.grid.CellSet;

/**
 * One look over the board, and all that it finds.
 *
 * @param empty the cells that are empty when it starts
 * @param filled the cells that it fills; none, if its steps only remove candidates
 * @param inBoxes how many of those are the only place for their digit in a box
 * @param steps what it takes to bring back a single, where there is none
 */
public record Round(Kind kind, CellSet empty, CellSet filled, int inBoxes, List<Step> steps) {
  /** What a person has to look for, the most visible first. */
  public enum Kind {
    /** Digits with one place in a house. */
    SCAN,
    /** Cells with one candidate, when scanning finds nothing. */
    COUNT,
    /** Anything harder, when there is no single. */
    STALL
  }

  public Round {
    steps = List.copyOf(steps);
  }
}
