package sudokututor.core.proof;

import java.util.List;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;

/** A statement taken from the rules: one of a few candidates must be true. */
public sealed interface Truth {
  /** The live candidates that could satisfy it. */
  List<Candidate> options(Board board);

  /** Whether a digit on the board satisfies it already. */
  boolean isSettled(Board board);

  /** Whether boards of this size have such a rule. */
  boolean isRuleOf(Geometry geometry);

  /** The cell holds a digit. */
  record OfCell(Cell cell) implements Truth {
    @Override
    public List<Candidate> options(Board board) {
      return board.candidates(cell).stream().mapToObj(digit -> new Candidate(cell, digit)).toList();
    }

    @Override
    public boolean isSettled(Board board) {
      return !board.isEmpty(cell);
    }

    @Override
    public boolean isRuleOf(Geometry geometry) {
      return geometry.cells().contains(cell);
    }

    @Override
    public String toString() {
      return cell.toString();
    }
  }

  /** The house holds the digit. */
  record OfHouse(int digit, House house) implements Truth {
    @Override
    public List<Candidate> options(Board board) {
      return board.places(digit, house).stream().map(cell -> new Candidate(cell, digit)).toList();
    }

    @Override
    public boolean isSettled(Board board) {
      return board.digitsIn(house.cells()).contains(digit);
    }

    @Override
    public boolean isRuleOf(Geometry geometry) {
      return geometry.digits().contains(digit) && geometry.houses().contains(house);
    }

    @Override
    public String toString() {
      return digit + house.toString();
    }
  }
}
