package sudokututor.lessons.mining;

import java.util.List;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Placement;

/**
 * A pattern laid out on an empty board, for a {@link AnnealingSource} to build a puzzle around.
 *
 * @param frame givens that the puzzle must have
 * @param bans digits that must be neither candidates of these cells nor written in them
 * @param needs cells that must stay empty, and have these digits between them
 */
record PatternLayout(List<Placement> frame, List<Patch> bans, List<Patch> needs) {
  record Patch(CellSet cells, DigitSet digits) {
    Patch(Cell cell, DigitSet digits) {
      this(CellSet.of(cell), digits);
    }
  }

  /** How far the position is from showing the pattern. */
  int faults(Board board) {
    int faults = 0;
    for (Patch ban : bans) {
      for (Cell cell : ban.cells) {
        DigitSet possible =
            board.isEmpty(cell) ? board.candidates(cell) : DigitSet.of(board.digit(cell));
        faults += possible.and(ban.digits).size();
      }
    }
    for (Patch need : needs) {
      faults += need.cells.minus(board.emptyCells()).size();
      faults += need.digits.minus(board.candidates(need.cells)).size();
    }
    return faults;
  }
}
