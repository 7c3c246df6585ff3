package sudokututor.core.technique.subset;

import static sudokututor.core.technique.Definition.assertFinds;
import static sudokututor.core.technique.Definition.subsets;

import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.House;
import sudokututor.core.technique.ChangedBoards;
import sudokututor.core.technique.facts.FactCheck;

class SubsetFactsTest {
  @Test
  void allThatIsSaidOfNakedSetsIsTrue() {
    new FactCheck()
        .mustSay(
            "naked-set.absent",
            "naked-set.extra",
            "naked-set.too-many",
            "naked-set.not-those-digits",
            "naked-set.more",
            "naked-set.dead-end",
            "naked-set.pattern.alike",
            "naked-set.pattern.mixed",
            "naked-set.why.pair",
            "naked-set.why",
            "naked-set.other-digit",
            "naked-set.own-cell",
            "naked-set.outside",
            "naked-set.places-nothing")
        .examine(20, "naked-pair", "naked-triple", "naked-quad");
  }

  @Test
  void allThatIsSaidOfHiddenSetsIsTrue() {
    new FactCheck()
        .mustSay(
            "hidden-set.absent",
            "hidden-set.stray",
            "hidden-set.too-many-digits",
            "hidden-set.too-many-places",
            "hidden-set.why.pair",
            "hidden-set.outside",
            "hidden-set.own-digit",
            "hidden-set.places-nothing")
        .examine(20, "hidden-pair", "hidden-triple", "hidden-quad");
  }

  @ParameterizedTest
  @CsvSource({"2, pair", "3, triple", "4, quad"})
  void everySetWithoutASingleInItIsFound(int size, String name) {
    assertFinds((board, all) -> nakedSets(board, size, all), 8, "naked-" + name);
    assertFinds((board, all) -> hiddenSets(board, size, all), 8, "hidden-" + name);
  }

  @Test
  void aPatternOutlastsItsWorkButNotASpoiler() {
    ChangedBoards.assertKnownWhenSpent(
        "naked-pair", "naked-triple", "naked-quad", "hidden-pair", "hidden-triple", "hidden-quad");
    ChangedBoards.assertSpoilerIsBlamed(
        "naked-pair", "naked-triple", "naked-quad", "hidden-pair", "hidden-triple", "hidden-quad");
  }

  private static void nakedSets(Board board, int size, Set<Conclusion> all) {
    for (House house : board.geometry().houses()) {
      CellSet open = house.cells().filter(cell -> board.candidates(cell).size() > 1);
      for (List<Cell> chosen : subsets(open.toList(), size)) {
        CellSet cells = CellSet.of(chosen);
        if (board.candidates(cells).size() == size) {
          all.addAll(board.eliminations(house.cells().minus(cells), board.candidates(cells)));
        }
      }
    }
  }

  private static void hiddenSets(Board board, int size, Set<Conclusion> all) {
    DigitSet every = board.geometry().digits();
    for (House house : board.geometry().houses()) {
      List<Integer> open =
          every.stream().filter(digit -> board.places(digit, house).size() > 1).boxed().toList();
      for (List<Integer> chosen : subsets(open, size)) {
        DigitSet digits = DigitSet.of(chosen.stream().mapToInt(digit -> digit).toArray());
        CellSet cells = house.cells().filter(cell -> !board.candidates(cell).and(digits).isEmpty());
        if (cells.size() == size) {
          all.addAll(board.eliminations(cells, every.minus(digits)));
        }
      }
    }
  }
}
