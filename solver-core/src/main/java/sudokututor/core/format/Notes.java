package sudokututor.core.format;

import java.util.Map;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.DigitSet;

/**
 * Pencil marks that a learner wrote in some cells only. They rule nothing out.
 *
 * @param centre digits that the cell may be
 * @param corner digits that have few places in the cell's box
 */
public record Notes(Map<Cell, DigitSet> centre, Map<Cell, DigitSet> corner) {
  public static final Notes NONE = new Notes(Map.of(), Map.of());

  public Notes {
    centre = Map.copyOf(centre);
    corner = Map.copyOf(corner);
  }
}
