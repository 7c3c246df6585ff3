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

class AnnealingSourceTest {
  @ParameterizedTest
  @ValueSource(strings = {"fireworks", "sk-loop", "exocet", "tridagon"})
  void carvesAPuzzleWithOneSolutionThatCallsForThePattern(String name) {
    TechniqueId id = new TechniqueId(name);
    PuzzleSource source = PuzzleSources.of(id).orElseThrow();
    Random random = new Random(2);

    Board puzzle =
        Stream.generate(() -> source.next(random))
            .limit(20)
            .filter(Optional::isPresent)
            .findFirst()
            .orElseThrow()
            .orElseThrow();

    DrillRules rules = new DrillRules(id);
    assertThat(Solutions.of(puzzle).count()).isOne();
    assertThat(rules.admits(rules.easier().climb(puzzle).end())).isTrue();
  }

  @Test
  void theSameSeedCarvesTheSamePuzzle() {
    PuzzleSource source = PuzzleSources.of(new TechniqueId("sk-loop")).orElseThrow();

    assertThat(source.next(new Random(5))).isPresent().isEqualTo(source.next(new Random(5)));
  }
}
