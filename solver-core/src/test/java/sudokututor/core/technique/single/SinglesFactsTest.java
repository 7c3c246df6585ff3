package sudokututor.core.technique.single;

import static sudokututor.core.technique.Definition.assertFinds;

import java.util.Set;
import org.junit.jupiter.api.Test;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.House;
import sudokututor.core.grid.Placement;
import sudokututor.core.technique.ChangedBoards;
import sudokututor.core.technique.facts.FactCheck;

class SinglesFactsTest {
  @Test
  void allThatIsSaidIsTrue() {
    new FactCheck()
        .mustSay(
            "full-house.not-last",
            "full-house.several",
            "naked-single.several",
            "naked-single.why.seen",
            "naked-single.why.both",
            "hidden-single.several",
            "hidden-single.rival",
            "hidden-single.why.seen",
            "hidden-single.why.both")
        .examine(20, "full-house", "naked-single", "hidden-single");
  }

  @Test
  void everySingleIsFound() {
    assertFinds(SinglesFactsTest::nakedSingles, 10, "naked-single");
    assertFinds((board, all) -> hiddenSingles(board, 9, all), 10, "hidden-single");
    assertFinds((board, all) -> hiddenSingles(board, 1, all), 10, "full-house");
  }

  @Test
  void aSpoilerIsBlamed() {
    ChangedBoards.assertSpoilerIsBlamed("naked-single", "hidden-single");
  }

  private static void nakedSingles(Board board, Set<Conclusion> all) {
    for (Cell cell : board.emptyCells().filter(it -> board.candidates(it).size() == 1)) {
      all.add(new Placement(cell, board.candidates(cell).first()));
    }
  }

  private static void hiddenSingles(Board board, int mostGaps, Set<Conclusion> all) {
    for (House house : board.geometry().houses()) {
      for (int digit : board.geometry().digits()) {
        CellSet places = board.places(digit, house);
        if (places.size() == 1 && house.cells().countIn(board.emptyCells()) <= mostGaps) {
          all.add(new Placement(places.first(), digit));
        }
      }
    }
  }
}
