package sudokututor.core.generate;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Geometry;
import sudokututor.core.search.Solutions;

class GeneratorTest {
  @ParameterizedTest
  @EnumSource(Geometry.class)
  void aMinimalPuzzleHasOneSolutionAndNeedsEveryGiven(Geometry geometry) {
    Board puzzle = Generator.minimalPuzzle(geometry, new Random(1));

    assertThat(Solutions.of(puzzle).count()).isOne();
    for (Cell cell : puzzle.givens()) {
      Board fewer = Board.of(geometry, puzzle.placements(puzzle.givens().without(cell)));
      assertThat(Solutions.of(fewer).status()).isEqualTo(Solutions.Status.MULTIPLE);
    }
  }

  @Test
  void aMutatedPuzzleStillHasOneSolution() {
    Random random = new Random(2);
    Board start = Generator.minimalPuzzle(Geometry.NINE, random);
    Board puzzle = start;
    for (int mutation = 0; mutation < 100; mutation++) {
      puzzle = Givens.mutate(puzzle, random);
      assertThat(Solutions.of(puzzle).count()).isOne();
    }
    assertThat(puzzle).isNotEqualTo(start);
  }

  @Test
  void jobsOfOneSeedGetDifferentRepeatableNumbers() {
    assertThat(Seeds.derive(1, "a").nextLong())
        .isEqualTo(Seeds.derive(1, "a").nextLong())
        .isNotEqualTo(Seeds.derive(1, "b").nextLong())
        .isNotEqualTo(Seeds.derive(2, "a").nextLong());
  }
}
