package sudokututor.core.technique.uniqueness;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Recognition;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;

/** Rectangles that lie in exactly two boxes, and the ways in which four cells fail to be one. */
final class Rectangles {
  private Rectangles() {}

  /**
   * The rectangles of empty cells in which a corner has just two candidates, and every other corner
   * has at least one of those.
   */
  static List<DeadlyPattern> open(TechniqueId id, Analysis position) {
    List<DeadlyPattern> traps = new ArrayList<>();
    for (DeadlyPattern trap :
        position.shared(Open.class, shared -> new Open(list(shared))).traps()) {
      traps.add(new DeadlyPattern(id, trap.board(), trap.cells(), trap.digits(), trap.exits()));
    }
    return traps;
  }

  private record Open(List<DeadlyPattern> traps) {}

  private static List<DeadlyPattern> list(Analysis position) {
    Board board = position.board();
    Geometry geometry = board.geometry();
    CellSet pairs = position.cellsWithCandidates(2, 2);
    List<DeadlyPattern> found = new ArrayList<>();
    for (Cell anchor : pairs) {
      DigitSet digits = board.candidates(anchor);
      CellSet one = board.places(digits.first());
      CellSet other = board.places(digits.without(digits.first()).first());
      CellSet able = one.or(other).without(anchor);
      CellSet alike = pairs.and(one).and(other);
      for (Cell across : able.and(geometry.houseOf(House.Kind.ROW, anchor).cells())) {
        for (Cell down : able.and(geometry.houseOf(House.Kind.COLUMN, anchor).cells())) {
          Cell opposite = Cell.at(down.row(), across.column());
          if (able.contains(opposite) && inTwoBoxes(geometry, anchor, opposite)) {
            CellSet cells = corners(anchor, opposite);
            if (cells.and(alike).first().equals(anchor)) {
              found.add(DeadlyPattern.of(UniqueRectangle.ID, board, cells, digits));
            }
          }
        }
      }
    }
    return found;
  }

  static CellSet corners(Cell one, Cell opposite) {
    return CellSet.of(one)
        .with(opposite)
        .with(Cell.at(one.row(), opposite.column()))
        .with(Cell.at(opposite.row(), one.column()));
  }

  static boolean inTwoBoxes(Geometry geometry, Cell one, Cell opposite) {
    int rows = geometry.boxRows();
    int columns = geometry.boxColumns();
    return ((one.row() - 1) / rows == (opposite.row() - 1) / rows)
        != ((one.column() - 1) / columns == (opposite.column() - 1) / columns);
  }

  /** Why four cells are not a rectangle in two boxes, if they are not. */
  static Optional<Recognition> wrongShape(Geometry geometry, CellSet cells) {
    List<Cell> corners = cells.toList();
    if (!corners(corners.get(0), corners.get(3)).equals(cells)) {
      return DeadlyPatternChecks.flawed("trap.not-rectangle", cells);
    }
    if (inTwoBoxes(geometry, corners.get(0), corners.get(3))) {
      return Optional.empty();
    }
    return DeadlyPatternChecks.flawed(
        geometry.housesHolding(cells).isEmpty() ? "trap.four-boxes" : "trap.one-box", cells);
  }
}
