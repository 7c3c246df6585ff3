package sudokututor.core.technique.forcing;

import static sudokututor.core.technique.Definition.assertFindsAtLeast;

import java.util.Set;
import org.junit.jupiter.api.Test;
import sudokututor.core.deduce.Ladder;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.technique.Catalogue;
import sudokututor.core.technique.facts.FactCheck;

class ForcingFactsTest {
  @Test
  void allThatIsSaidOfChainsIsTrue() {
    new FactCheck()
        .mustSay(
            "forcing.loose-end",
            "forcing.padded",
            "nishio.no-clash",
            "forcing.no-meeting",
            "forcing.no-meeting-yet",
            "forcing.which-start",
            "forcing.only-agreed")
        .examine(5, "digit-forcing-chain", "nishio", "cell-forcing-chain", "unit-forcing-chain");
  }

  @Test
  void allThatIsSaidOfNetsIsTrue() {
    new FactCheck()
        .mustSay(
            "bowmans-bingo.not-forced",
            "forcing-net.not-forced",
            "narration.house",
            "narration.taken",
            "narration.lost-in-trial",
            "narration.part",
            "narration.part.last",
            "forcing.nothing-breaks",
            "forcing.no-end-yet",
            "nested-forcing-net.halts",
            "forcing.only-the-start")
        .examine(5, "bowmans-bingo", "forcing-net", "nested-forcing-net");
  }

  @Test
  void everySuppositionThatEasyStepsRefuteIsFound() {
    Set<String> easy =
        Set.of(
            "naked-single", "hidden-single", "pointing", "claiming", "naked-pair", "hidden-pair");
    Ladder withPatterns = Catalogue.full().only(id -> easy.contains(id.value()));

    assertFindsAtLeast(
        (board, all) -> refuted(board, Catalogue.singles(), all), 2, "bowmans-bingo");
    assertFindsAtLeast((board, all) -> refuted(board, withPatterns, all), 3, "forcing-net");
  }

  private static void refuted(Board board, Ladder steps, Set<Conclusion> all) {
    if (steps.next(board).isEmpty()) {
      for (Conclusion removal : board.eliminations(board.emptyCells(), board.geometry().digits())) {
        Board end = steps.climb(board.apply(removal.opposite())).end();
        if (end.emptyCells().stream().anyMatch(cell -> end.candidates(cell).isEmpty())) {
          all.add(removal);
        }
      }
    }
  }
}
