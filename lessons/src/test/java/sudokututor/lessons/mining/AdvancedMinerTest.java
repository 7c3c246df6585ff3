package sudokututor.lessons.mining;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.grid.Board;
import sudokututor.core.search.Solutions;
import sudokututor.core.technique.Catalogue;

class AdvancedMinerTest {
  private static final DrillRules KITE =
      DrillRules.onFullLadder(new TechniqueId("two-string-kite"));

  @Test
  void drillsOfferNothingEasierComeFromDifferentGridsAndRepeatWithTheSeed() {
    AdvancedMiner.Yield found = AdvancedMiner.of(KITE, 2, 150, new Random(1));

    assertThat(found.drills()).hasSize(2).allMatch(KITE::admits);
    assertThat(found.drills())
        .map(board -> Solutions.of(board).unique().orElseThrow().asPuzzle())
        .doesNotHaveDuplicates();
    assertThat(AdvancedMiner.of(KITE, 2, 150, new Random(1))).isEqualTo(found);
  }

  @Test
  void itStopsShortWhenItsPuzzlesRunOut() {
    assertThat(AdvancedMiner.of(KITE, 20, 5, new Random(1)).drills()).hasSizeLessThanOrEqualTo(5);
  }

  @Test
  void aTrailStopsOnlyOnThePuzzlesOwnPathAndWhereNothingEasierApplies() {
    DrillRules rules = KITE;
    Board puzzle = AdvancedMiner.of(KITE, 1, 150, new Random(2)).drills().get(0).puzzle();

    assertThat(new StuckPositions(rules).stops(puzzle))
        .isNotEmpty()
        .isSubsetOf(Catalogue.full().climb(puzzle).boards())
        .allMatch(stop -> rules.excluded().next(stop).isEmpty());
  }
}
