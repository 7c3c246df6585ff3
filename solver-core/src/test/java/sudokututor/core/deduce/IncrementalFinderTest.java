package sudokututor.core.deduce;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import sudokututor.core.generate.Generator;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Geometry;
import sudokututor.core.technique.Catalogue;

class IncrementalFinderTest {
  @ParameterizedTest
  @EnumSource(Geometry.class)
  void rememberingWhereNothingWasFoundChangesNoStep(Geometry geometry) {
    Random random = new Random(7);
    for (int puzzle = 0; puzzle < 60; puzzle++) {
      IncrementalFinder finder = new IncrementalFinder(Catalogue.full());
      Board board = Generator.minimalPuzzle(geometry, random);
      while (!board.isFull()) {
        Deduction step = finder.next(board).orElseThrow();

        assertSame(step, Catalogue.full().next(board).orElseThrow());
        board = board.apply(step.conclusions());
      }
    }
  }

  /** Alone on its ladder, a technique is asked at every position, and skips the most. */
  @ParameterizedTest
  @MethodSource("quickTechniques")
  void aTechniqueMissesNothingThatAppearsLater(Technique technique) {
    Ladder alone = new Ladder(List.of(technique));
    Random random = new Random(technique.id().value().hashCode());
    for (int puzzle = 0; puzzle < 4; puzzle++) {
      IncrementalFinder finder = new IncrementalFinder(alone);
      for (Board board :
          Catalogue.full().climb(Generator.minimalPuzzle(Geometry.NINE, random)).boards()) {
        assertThat(finder.next(board).map(Deduction::conclusions))
            .isEqualTo(alone.next(board).map(Deduction::conclusions));
      }
    }
  }

  static List<Named<Technique>> quickTechniques() {
    return Catalogue.full().only(id -> !Catalogue.isCostly(id)).rungs().stream()
        .map(technique -> Named.of(technique.id().value(), technique))
        .toList();
  }

  private static void assertSame(Deduction step, Deduction expected) {
    assertThat(step.technique()).isEqualTo(expected.technique());
    assertThat(step.citation()).isEqualTo(expected.citation());
    assertThat(step.conclusions()).isEqualTo(expected.conclusions());
  }
}
