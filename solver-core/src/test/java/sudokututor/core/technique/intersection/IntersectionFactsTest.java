package sudokututor.core.technique.intersection;

import static sudokututor.core.grid.House.Kind.BOX;
import static sudokututor.core.technique.Definition.assertFinds;

import java.util.Set;
import org.junit.jupiter.api.Test;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.House;
import sudokututor.core.technique.ChangedBoards;
import sudokututor.core.technique.Definition;
import sudokututor.core.technique.FactCheck;
import sudokututor.core.technique.SentenceOnBoard;

class IntersectionFactsTest {
  @Test
  void allThatIsSaidIsTrue() {
    new FactCheck()
        .says("intersection.not-aligned", it -> it.housesHolding(it.picked()) < 2)
        .says(
            "intersection.scattered.box",
            it ->
                it.houses("base").get(0).kind() == BOX && it.housesHolding(it.places("base")) == 1)
        .says(
            "intersection.scattered.line",
            it ->
                it.houses("base").get(0).kind() != BOX && it.housesHolding(it.places("base")) == 1)
        .says("intersection.single", it -> it.places("base").size() == 1)
        .says(
            "intersection.stray",
            it ->
                it.fits("strays")
                    && it.places("base").minus(it.cells("cover")).equals(it.cells("strays")))
        .says(
            "intersection.pattern",
            it -> it.places("base").equals(it.cells("cells")) && it.cells("cells").size() > 1)
        .says("intersection.where.box", it -> it.houses("base").get(0).kind() == BOX)
        .says("intersection.other-digit", SentenceOnBoard::targetsOtherDigit)
        .says("intersection.outside", it -> it.targetsOwnDigit() && !it.within("cell", "cover"))
        .says("intersection.own-cell", it -> it.targetsOwnDigit() && it.targetsOwnCell())
        .says("intersection.places-nothing", SentenceOnBoard::targetIsPlacement)
        .examine(20, "pointing", "claiming");
  }

  @Test
  void everyLockedDigitIsFound() {
    assertFinds((board, all) -> locked(board, true, all), 15, "pointing");
    assertFinds((board, all) -> locked(board, false, all), 15, "claiming");
  }

  @Test
  void aPatternOutlastsItsWorkButNotASpoiler() {
    ChangedBoards.assertKnownWhenSpent("pointing", "claiming");
    ChangedBoards.assertSpoilerIsBlamed("pointing", "claiming");
  }

  private static void locked(Board board, boolean inBox, Set<Conclusion> all) {
    for (House base : board.geometry().houses()) {
      for (int digit : board.geometry().digits()) {
        CellSet places = board.places(digit, base);
        if ((base.kind() == BOX) == inBox && places.size() > 1) {
          all.addAll(Definition.oneOf(board, places, digit));
        }
      }
    }
  }
}
