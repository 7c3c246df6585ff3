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
import sudokututor.core.technique.facts.FactCheck;

class IntersectionFactsTest {
  @Test
  void allThatIsSaidIsTrue() {
    new FactCheck()
        .mustSay(
            "intersection.not-aligned",
            "intersection.scattered.box",
            "intersection.scattered.line",
            "intersection.single",
            "intersection.stray",
            "intersection.pattern",
            "intersection.where.box",
            "intersection.other-digit",
            "intersection.outside",
            "intersection.own-cell",
            "intersection.places-nothing")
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
