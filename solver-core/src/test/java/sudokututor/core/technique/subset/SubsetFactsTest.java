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
import sudokututor.core.technique.FactCheck;
import sudokututor.core.technique.SentenceOnBoard;

class SubsetFactsTest {
  @Test
  void allThatIsSaidOfNakedSetsIsTrue() {
    new FactCheck()
        .says(
            "naked-set.absent",
            it ->
                it.candidates("cells").and(it.digits("digits")).isEmpty()
                    && it.picked().size() == it.count("size"))
        .says(
            "naked-set.extra",
            it ->
                it.candidates("cell").containsAll(it.digits("extra"))
                    && it.count("count") > it.count("size"))
        .says("naked-set.too-many", it -> it.candidates("cells").size() > it.count("size"))
        .says(
            "naked-set.not-those-digits",
            it -> it.candidates("cell").minus(it.cited().digits()).equals(it.digits("extra")))
        .says(
            "naked-set.more",
            it -> canGrow(it) && it.picked().size() + it.count("missing") == it.count("size"))
        .says("naked-set.dead-end", it -> !canGrow(it))
        .says("naked-set.pattern.alike", it -> alike(it))
        .says("naked-set.pattern.mixed", it -> !alike(it))
        .says("naked-set.why.pair", it -> it.picked().size() == 2 && it.within("cells", "houses"))
        .says(
            "naked-set.why",
            it ->
                it.picked().size() > 2
                    && it.about().stream()
                        .allMatch(gone -> it.cells("houses").contains(gone.cell())))
        .says("naked-set.other-digit", SentenceOnBoard::targetsOtherDigit)
        .says("naked-set.own-cell", it -> it.targetsOwnDigit() && it.targetsOwnCell())
        .says("naked-set.outside", it -> it.targetsOwnDigit() && !it.sees("cell", "cells"))
        .says("naked-set.places-nothing", SentenceOnBoard::targetIsPlacement)
        .examine(20, "naked-pair", "naked-triple", "naked-quad");
  }

  @Test
  void allThatIsSaidOfHiddenSetsIsTrue() {
    new FactCheck()
        .says("hidden-set.absent", it -> it.candidates("cells").and(it.digits("digits")).isEmpty())
        .says(
            "hidden-set.stray",
            it ->
                it.fits("strays")
                    && it.places("house").minus(it.picked()).equals(it.cells("strays")))
        .says("hidden-set.too-many-digits", it -> it.cited().digits().size() > it.count("size"))
        .says("hidden-set.too-many-places", it -> it.cells("cells").size() > it.count("size"))
        .says("hidden-set.why.pair", it -> it.picked().size() == 2)
        .says("hidden-set.outside", it -> !it.targetsOwnCell())
        .says("hidden-set.own-digit", it -> it.targetsOwnDigit() && it.targetsOwnCell())
        .says("hidden-set.places-nothing", SentenceOnBoard::targetIsPlacement)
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

  private static boolean alike(SentenceOnBoard said) {
    return said.picked().stream().map(said.board()::candidates).distinct().count() == 1;
  }

  private static boolean canGrow(SentenceOnBoard said) {
    List<Cell> others = said.seeing(said.picked()).and(said.board().emptyCells()).toList();
    return subsets(others, (int) said.count("size") - said.picked().size()).stream()
        .map(more -> said.picked().or(CellSet.of(more)))
        .anyMatch(
            cells ->
                said.housesHolding(cells) > 0
                    && said.board().candidates(cells).size() <= said.count("size"));
  }
}
