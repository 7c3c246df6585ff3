package sudokututor.lessons.mining;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.generate.Generator;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Geometry;
import sudokututor.core.technique.Catalogue;

class EverydayMinerTest {
  @ParameterizedTest
  @ValueSource(strings = {"naked-single", "claiming", "swordfish"})
  void aMinedDrillHasItsTechniqueAsTheEasiestStep(String name) {
    TechniqueId id = new TechniqueId(name);
    Board position =
        new EverydayMiner(DrillRules.onFullLadder(id), new Random(3)).drill().orElseThrow();

    assertThat(Catalogue.full().climb(position.puzzle()).boards()).contains(position);
    assertThat(Catalogue.full().next(position).map(Deduction::technique)).contains(id);
  }

  @Test
  void theRulesRefuseAPositionWithAnEasierStep() {
    Board start = Generator.minimalPuzzle(Geometry.NINE, new Random(1));
    DrillRules rules = DrillRules.onFullLadder(new TechniqueId("pointing"));

    assertThat(rules.instances(start)).isNotEmpty();
    assertThat(Catalogue.singles().next(start)).isPresent();
    assertThat(rules.admits(start)).isFalse();
  }
}
