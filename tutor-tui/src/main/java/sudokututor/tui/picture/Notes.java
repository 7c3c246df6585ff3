package sudokututor.tui.picture;

import java.util.HashMap;
import java.util.Map;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;

/** The small digits of the empty cells, by where they are written. An absent cell has none. */
public record Notes(
    Map<Cell, DigitSet> fixed, Map<Cell, DigitSet> corner, Map<Cell, DigitSet> centre) {
  public Notes {
    fixed = Map.copyOf(fixed);
    corner = Map.copyOf(corner);
    centre = Map.copyOf(centre);
  }

  public static Notes of(Map<Cell, DigitSet> fixed) {
    return new Notes(fixed, Map.of(), Map.of());
  }

  /** Candidates in the pencilled cells, and what is written by hand in the centres of the rest. */
  public static Notes of(Map<Cell, DigitSet> notes, CellSet pencilled, Map<Cell, DigitSet> corner) {
    Map<Cell, DigitSet> fixed = new HashMap<>();
    Map<Cell, DigitSet> centre = new HashMap<>();
    notes.forEach((cell, digits) -> (pencilled.contains(cell) ? fixed : centre).put(cell, digits));
    return new Notes(fixed, corner, centre);
  }

  /** The candidates of these cells. */
  public static Notes of(Board board, CellSet pencilled) {
    Map<Cell, DigitSet> fixed = new HashMap<>();
    for (Cell cell : pencilled.and(board.emptyCells())) {
      fixed.put(cell, board.candidates(cell));
    }
    return of(fixed);
  }

  DigitSet in(Cell cell, Note.Place place) {
    Map<Cell, DigitSet> written =
        switch (place) {
          case FIXED -> fixed;
          case CORNER -> corner;
          case CENTRE -> centre;
        };
    return written.getOrDefault(cell, DigitSet.EMPTY);
  }

  /** The digits that the cell is said to have left. Corner marks say nothing of that. */
  DigitSet left(Cell cell) {
    return in(cell, Note.Place.FIXED).or(in(cell, Note.Place.CENTRE));
  }

  DigitSet all(Cell cell) {
    return left(cell).or(in(cell, Note.Place.CORNER));
  }
}
