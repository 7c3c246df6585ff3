package sudokututor.lessons.mining;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.grid.Board;
import sudokututor.core.search.Solutions;
import sudokututor.lessons.bank.DrillBank;

class AnnealingSourceTest {
  private static DrillRules rules(String name) {
    return DrillBank.shipped().rules(new TechniqueId(name)).orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(strings = {"fireworks", "sk-loop", "exocet", "tridagon"})
  void carvesAPuzzleWithOneSolutionThatCallsForThePattern(String name) {
    DrillRules rules = rules(name);
    AnnealingSource source = AnnealingSource.of(rules).orElseThrow();
    Random random = new Random(2);

    Board puzzle =
        Stream.generate(() -> source.next(random))
            .limit(20)
            .filter(Optional::isPresent)
            .findFirst()
            .orElseThrow()
            .orElseThrow();

    assertThat(Solutions.of(puzzle).count()).isOne();
    assertThat(rules.admits(rules.excluded().climb(puzzle).end())).isTrue();
  }

  @Test
  void theSameSeedCarvesTheSamePuzzle() {
    AnnealingSource source = AnnealingSource.of(rules("sk-loop")).orElseThrow();

    assertThat(source.next(new Random(5))).isPresent().isEqualTo(source.next(new Random(5)));
  }
}
