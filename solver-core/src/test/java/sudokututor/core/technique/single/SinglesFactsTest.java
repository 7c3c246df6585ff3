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
import sudokututor.core.technique.FactCheck;
import sudokututor.core.technique.SentenceOnBoard;

class SinglesFactsTest {
  @Test
  void allThatIsSaidIsTrue() {
    new FactCheck()
        .says(
            "full-house.not-last", it -> gaps(it).size() > 1 && gaps(it).equals(it.cells("cells")))
        .says(
            "full-house.several", it -> gaps(it).size() == it.count("count") && gaps(it).size() > 1)
        .maySay("full-house.complete", it -> gaps(it).isEmpty())
        .says(
            "naked-single.several",
            it ->
                it.candidates("cell").equals(it.digits("digits")) && it.digits("digits").size() > 1)
        .says("naked-single.why.seen", it -> it.digits("seen").size() == 8)
        .says(
            "naked-single.why.both",
            it ->
                it.digits("seen").or(it.digits("earlier")).size() == 8
                    && !it.digits("earlier").isEmpty())
        .says(
            "hidden-single.several",
            it -> it.places("house").equals(it.cells("cells")) && it.cells("cells").size() > 1)
        .says(
            "hidden-single.rival",
            it ->
                it.fits("cell")
                    && it.within("cell", "house")
                    && !it.picked().equals(it.cells("cell")))
        .says(
            "hidden-single.why.seen",
            it -> unblocked(it).isEmpty() && !it.cells("blockers").isEmpty())
        .says(
            "hidden-single.why.both",
            it -> unblocked(it).equals(it.cells("earlier")) && !unblocked(it).isEmpty())
        .maySay(
            "hidden-single.why.earlier",
            it ->
                unblocked(it).stream()
                    .noneMatch(
                        cell ->
                            it.board().digitsIn(it.seeing(CellSet.of(cell))).contains(it.digit())))
        .maySay("hidden-single.why.last", it -> gaps(it).size() == 1)
        .maySay("hidden-single.not-alone", it -> it.picked().size() == 1)
        .maySay("hidden-single.which-digit", it -> it.picked().size() == 1)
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

  private static CellSet gaps(SentenceOnBoard said) {
    return said.cells("house").and(said.board().emptyCells());
  }

  /** The house's other empty cells that none of the digits named rules out. */
  private static CellSet unblocked(SentenceOnBoard said) {
    CellSet blockers = said.cells("blockers").and(said.board().cellsHolding(said.digit()));
    return gaps(said)
        .minus(said.picked())
        .filter(cell -> !said.seeing(CellSet.of(cell)).intersects(blockers));
  }
}
