package sudokututor.tui.picture;

import java.util.ArrayList;
import java.util.List;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.House;

/** Finds the cross-hatching: copies of one digit are marked, and so is a house that lacks it. */
final class Hatches {
  private Hatches() {}

  static List<Hatch> of(Board board, CellSet causes, List<House> houses) {
    DigitSet digits = board.digitsIn(causes);
    List<Hatch> hatches = new ArrayList<>();
    if (digits.size() != 1) {
      return hatches;
    }
    for (House target : houses) {
      if (board.digitsIn(target.cells()).containsAll(digits)) {
        continue;
      }
      for (Cell from : causes.and(board.filledCells())) {
        for (House.Kind kind : House.Kind.values()) {
          CellSet shared = board.geometry().houseOf(kind, from).cells().and(target.cells());
          CellSet crossed = shared.and(board.emptyCells());
          if (!crossed.isEmpty()) {
            Cell to = kind == House.Kind.BOX ? from : farthest(shared, from);
            hatches.add(new Hatch(from, to, crossed));
          }
        }
      }
    }
    return hatches;
  }

  private static Cell farthest(CellSet cells, Cell from) {
    return cells.first().compareTo(from) < 0 ? cells.first() : cells.toList().get(cells.size() - 1);
  }
}
