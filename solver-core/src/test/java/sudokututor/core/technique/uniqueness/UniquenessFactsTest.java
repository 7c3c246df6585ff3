package sudokututor.core.technique.uniqueness;

import static sudokututor.core.grid.House.Kind.BOX;
import static sudokututor.core.grid.House.Kind.COLUMN;
import static sudokututor.core.grid.House.Kind.ROW;
import static sudokututor.core.technique.Definition.assertFindsAtLeast;
import static sudokututor.core.technique.Definition.subsets;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;
import sudokututor.core.technique.ChangedBoards;
import sudokututor.core.technique.Definition;
import sudokututor.core.technique.facts.FactCheck;

class UniquenessFactsTest {
  @Test
  void allThatIsSaidOfRectanglesIsTrue() {
    new FactCheck()
        .mustSay(
            "trap.not-rectangle",
            "trap.too-many",
            "trap.many-exits",
            "trap.only-exit",
            "trap.shared-extra",
            "trap.locked",
            "trap.places-nothing",
            "trap.leaves",
            "hidden-rectangle.leak",
            "avoidable-rectangle.given",
            "avoidable-rectangle.extras",
            "trap.lacking",
            "avoidable-rectangle.not-two-digits",
            "trap.no-bare",
            "citation.too-many-cells")
        .neverSays("reason.defeated.elimination")
        .examine(20, "unique-rectangle", "hidden-rectangle", "avoidable-rectangle");
  }

  @Test
  void allThatIsSaidOfLargerTrapsIsTrue() {
    new FactCheck()
        .mustSay(
            "unique-loop.not-two",
            "bug.other-cell",
            "bug.several",
            "bug.other-digit",
            "extended-rectangle.shape",
            "trap.many-exits",
            "citation.filled",
            "bug.shown")
        .examine(20, "extended-rectangle", "unique-loop", "bug");
  }

  @Test
  void everyRectangleIsFound() {
    assertFindsAtLeast(UniquenessFactsTest::uniqueRectangles, 20, "unique-rectangle");
    assertFindsAtLeast(UniquenessFactsTest::hiddenRectangles, 20, "hidden-rectangle");
    assertFindsAtLeast(UniquenessFactsTest::avoidableRectangles, 20, "avoidable-rectangle");
  }

  @Test
  void aPatternOutlastsItsWorkButNotASpoiler() {
    ChangedBoards.assertKnownWhenSpent("hidden-rectangle");
    ChangedBoards.assertSpoilerIsBlamed("unique-rectangle", "avoidable-rectangle");
  }

  private static void uniqueRectangles(Board board, Set<Conclusion> all) {
    for (CellSet corners : rectangles(board.geometry(), board.emptyCells())) {
      for (Cell bare : bareCorners(board, corners)) {
        DigitSet pair = board.candidates(bare);
        DigitSet extras = board.candidates(corners).minus(pair);
        CellSet exits = corners.filter(cell -> !board.candidates(cell).equals(pair));
        if (exits.size() == 1) {
          all.addAll(board.eliminations(exits, pair));
        } else if (extras.size() == 1) {
          all.addAll(Definition.oneOf(board, exits, extras.first()));
        }
        if (exits.size() == 2) {
          board
              .geometry()
              .housesHolding(exits)
              .forEach(house -> twoExits(board, house, exits, pair, all));
        }
      }
    }
  }

  /** Types 3 and 4. */
  private static void twoExits(
      Board board, House house, CellSet exits, DigitSet pair, Set<Conclusion> all) {
    for (int digit : pair) {
      if (board.places(digit, house).equals(exits)) {
        all.addAll(board.eliminations(exits, pair.without(digit)));
      }
    }
    DigitSet extras = board.candidates(exits).minus(pair);
    CellSet rest = house.cells().minus(exits);
    List<Cell> open =
        rest.filter(
                cell -> board.candidates(cell).size() > 1 && !board.candidates(cell).equals(pair))
            .toList();
    for (int size = 1; size <= 3 && extras.size() > 1; size++) {
      for (List<Cell> partners : subsets(open, size)) {
        DigitSet set = board.candidates(CellSet.of(partners));
        if (set.size() == size + 1 && set.containsAll(extras)) {
          all.addAll(board.eliminations(rest.minus(CellSet.of(partners)), set));
        }
      }
    }
  }

  private static void hiddenRectangles(Board board, Set<Conclusion> all) {
    Geometry geometry = board.geometry();
    for (CellSet corners : rectangles(geometry, board.emptyCells())) {
      CellSet bare = bareCorners(board, corners);
      for (Cell start : bare.size() < 3 ? bare : CellSet.EMPTY) {
        Cell far = opposite(corners, start);
        CellSet lines =
            geometry.houseOf(ROW, far).cells().or(geometry.houseOf(COLUMN, far).cells());
        for (int digit : board.candidates(start)) {
          if (corners.containsAll(board.places(digit).and(lines))) {
            all.addAll(board.eliminations(CellSet.of(far), board.candidates(start).without(digit)));
          }
        }
      }
    }
  }

  private static void avoidableRectangles(Board board, Set<Conclusion> all) {
    for (CellSet corners :
        rectangles(board.geometry(), board.geometry().cells().minus(board.givens()))) {
      CellSet empty = corners.and(board.emptyCells());
      DigitSet pair = board.digitsIn(corners);
      if (empty.size() == 1 && pair.size() == 2 && !pair.containsAll(board.candidates(empty))) {
        all.addAll(board.eliminations(empty, pair));
      }
    }
  }

  /** The corners with just two candidates, both of which every corner has. */
  private static CellSet bareCorners(Board board, CellSet corners) {
    return corners.filter(
        cell ->
            board.candidates(cell).size() == 2
                && corners.stream()
                    .allMatch(
                        other -> board.candidates(other).containsAll(board.candidates(cell))));
  }

  private static Cell opposite(CellSet corners, Cell corner) {
    return corners
        .filter(cell -> cell.row() != corner.row() && cell.column() != corner.column())
        .first();
  }

  /** Those among these cells that lie in two boxes. */
  private static Set<CellSet> rectangles(Geometry geometry, CellSet cells) {
    Set<CellSet> all = new HashSet<>();
    for (Cell one : cells) {
      for (Cell other : cells.minus(geometry.peers(one)).without(one)) {
        CellSet corners =
            CellSet.of(
                one, other, Cell.at(one.row(), other.column()), Cell.at(other.row(), one.column()));
        if (cells.containsAll(corners)
            && geometry.houseOf(BOX, one).cells().countIn(corners) == 2) {
          all.add(corners);
        }
      }
    }
    return all;
  }
}
