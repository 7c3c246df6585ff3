package sudokututor.lessons.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import sudokututor.core.format.PositionLine;
import sudokututor.core.generate.Generator;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Elimination;
import sudokututor.core.grid.Geometry;
import sudokututor.core.search.Solutions;
import sudokututor.lessons.dialogue.Scene;
import sudokututor.lessons.game.Game;
import sudokututor.lessons.game.GameText;
import sudokututor.lessons.game.Move;
import sudokututor.lessons.language.Language;

class ReviewTest {
  private static final Board CLASSIC =
      PositionLine.parse(
          "530070000600195000098000060800060003400803001700020006060000280000419005000080079");

  private static Game solved(Game game) {
    Board solution = Solutions.of(game.start()).unique().orElseThrow();
    return game.playing(
        new Move.Apply(
            List.copyOf(solution.placements(game.board().emptyCells())), Optional.empty(), true));
  }

  private static Game struckAndUndone(String candidate) {
    Move strike = new Move.Strike((Elimination) Conclusion.named(candidate), false);
    return solved(Game.of(CLASSIC).playing(strike).at(0));
  }

  @Test
  void aWrongStrikeThatWasUndoneIsMentionedEvenAfterSaving() {
    Game game = GameText.read(GameText.write(struckAndUndone("r1c3<>4"))).orElseThrow();

    assertThat(Review.of(game).items())
        .singleElement()
        .satisfies(
            item -> {
              assertThat(item.grade()).isEqualTo(Review.Grade.WRONG);
              assertThat(item.conclusions()).containsExactly(Conclusion.named("r1c3<>4"));
            });
  }

  @Test
  void aRightStrikeThatWasUndoneIsNot() {
    assertThat(Review.of(struckAndUndone("r1c3<>1")).items()).isEmpty();
  }

  @Test
  void aPuzzleThatNeverRunsShortOfMovesHasNoBottleneck() {
    assertThat(Review.of(solved(Game.of(CLASSIC))).bottleneck()).isEmpty();
  }

  @Test
  void theBottleneckIsKeptBackUntilThePuzzleIsSolvedAndIsToldInEveryLanguage() {
    Random random = new Random(5);
    Set<String> kinds = new HashSet<>();
    for (int count = 0; count < 80 && kinds.size() < 3; count++) {
      Game game = Game.of(Generator.minimalPuzzle(Geometry.NINE, random));
      assertThat(Review.of(game).bottleneck()).isEmpty();
      for (BottleneckTour tour : Review.of(solved(game)).bottleneck().stream().toList()) {
        kinds.add(tour.summary().key());
        Scene opening = tour.pages().get(0).get(0);
        assertThat(tour.pages()).hasSize(1 + tour.bottleneck().wayOn().size());
        for (Language language : Language.values()) {
          assertThat(opening.paragraph(language.wording()))
              .contains(" " + opening.board().emptyCells().size() + " ");
        }
      }
    }
    assertThat(kinds).hasSize(3);
  }
}
