package sudokututor.core.technique.wing;

import java.util.ArrayList;
import java.util.List;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.reasoning.StrongLink;

/** Two cells that have the same two candidates and do not see each other. */
record MatchingCells(Cell first, Cell second, DigitSet digits) {
  private record All(List<MatchingCells> list) {}

  static List<MatchingCells> in(Analysis position) {
    return position.shared(All.class, MatchingCells::list).list();
  }

  private static All list(Analysis position) {
    Board board = position.board();
    List<MatchingCells> found = new ArrayList<>();
    CellSet later = position.cellsWithCandidates(2, 2);
    for (Cell first : later) {
      later = later.without(first);
      DigitSet digits = board.candidates(first);
      for (Cell second : alike(board, later, digits).minus(board.geometry().peers(first))) {
        found.add(new MatchingCells(first, second, digits));
      }
    }
    return new All(found);
  }

  /** Those of some two-candidate cells that have these two digits. */
  static CellSet alike(Board board, CellSet pairs, DigitSet digits) {
    int low = digits.first();
    return pairs.and(board.places(low)).and(board.places(digits.without(low).first()));
  }

  CellSet cells() {
    return CellSet.of(first).with(second);
  }

  /** In one of the two cells, from this digit to the other. */
  StrongLink linkIn(Cell cell, int digit) {
    return StrongLink.inCell(cell, digit, digits.without(digit).first());
  }

  Message say(String key) {
    return Message.of(key).with("first", first).with("second", second).with("digits", digits);
  }

  Mark mark() {
    return Mark.of(Role.PATTERN, cells(), digits);
  }
}
