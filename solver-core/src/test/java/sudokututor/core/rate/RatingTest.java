package sudokututor.core.rate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.format.PositionLine;
import sudokututor.core.generate.Generator;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.Symmetry;
import sudokututor.core.technique.Catalogue;

class RatingTest {
  private static final String CLASSIC =
      "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

  @Test
  void theClassicExampleIsForBeginners() {
    Rating rating = Rating.of(PositionLine.parse(CLASSIC));

    assertThat(rating.level()).isEqualTo(Level.BEGINNER);
    assertThat(rating.score()).isEqualTo(1.5);
    assertThat(rating.techniques().keySet())
        .map(TechniqueId::value)
        .containsExactly("full-house", "naked-single");
    assertThat(rating.techniques().values().stream().mapToInt(steps -> steps).sum()).isEqualTo(51);
  }

  @Test
  void aFullBoardNeedsNothing() {
    Rating rating = Rating.of(Generator.solvedGrid(Geometry.SIX, new Random(1)));

    assertThat(rating.hardest()).isEmpty();
    assertThat(rating.score()).isZero();
  }

  @Test
  void aPuzzleWithSeveralSolutionsHasNoRating() {
    assertThatThrownBy(() -> Rating.of(Board.empty(Geometry.FOUR)))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Test
  void searchIsHarderThanEveryTechnique() {
    Rating rating = new Rating(Map.of(TechniqueId.SEARCH, 1, new TechniqueId("hidden-quad"), 2));

    assertThat(rating.hardest()).contains(TechniqueId.SEARCH);
    assertThat(rating.level()).isEqualTo(Level.EXPERT);
    assertThat(Catalogue.entries()).allMatch(entry -> entry.score() < rating.score());
  }

  @ParameterizedTest
  @CsvSource({"1.5,BEGINNER", "2.3,EASY", "2.6,MEDIUM", "3.4,MEDIUM", "3.6,HARD", "5.5,EXPERT"})
  void aLevelIncludesItsHighestScore(double score, Level level) {
    assertThat(Level.ofScore(score)).isEqualTo(level);
  }

  @Test
  void aSymmetryDoesNotChangeTheScore() {
    Random random = new Random(2);
    for (int count = 0; count < 30; count++) {
      Board puzzle = Generator.minimalPuzzle(Geometry.NINE, random);

      assertThat(Rating.of(Symmetry.random(Geometry.NINE, random).map(puzzle)).score())
          .isEqualTo(Rating.of(puzzle).score());
    }
  }
}
