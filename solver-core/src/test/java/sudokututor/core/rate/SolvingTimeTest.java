package sudokututor.core.rate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Walk;
import sudokututor.core.format.PositionLine;
import sudokututor.core.generate.Generator;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;
import sudokututor.core.grid.Symmetry;
import sudokututor.core.search.Solutions;
import sudokututor.core.technique.Catalogue;

class SolvingTimeTest {
  private static final Board CLASSIC =
      PositionLine.parse(
          "530070000600195000098000060800060003400803001700020006060000280000419005000080079");

  private static List<Walk> solutions(Geometry geometry, int count) {
    Random random = new Random(5);
    return Stream.generate(() -> Generator.minimalPuzzle(geometry, random))
        .limit(count)
        .map(puzzle -> Rating.solve(puzzle, Solutions.of(puzzle)))
        .toList();
  }

  @Test
  void theClassicExampleTakesAFewMinutesAndHasNoBottleneck() {
    SolvingTime time = SolvingTime.of(CLASSIC);

    assertThat(time.minutes()).isBetween(4.0, 5.5);
    assertThat(time.isExtrapolated()).isFalse();
    assertThat(time.bottleneck()).isEmpty();
  }

  @Test
  void aFullBoardTakesNoTimeAndAnImproperOneHasNone() {
    assertThat(SolvingTime.of(Generator.solvedGrid(Geometry.NINE, new Random(1))).minutes())
        .isZero();
    assertThatThrownBy(() -> SolvingTime.of(Board.empty(Geometry.FOUR)))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @ParameterizedTest
  @EnumSource(Geometry.class)
  void eachRoundFillsWhatTheFindersOfItsKindWould(Geometry geometry) {
    for (Walk solution : solutions(geometry, 25)) {
      Board board = solution.start();
      for (Round round : Rounds.of(solution)) {
        CellSet hidden = singles("hidden-single", board);
        CellSet naked = singles("naked-single", board);
        assertThat(round.empty()).isEqualTo(board.emptyCells());
        if (hidden.isEmpty() && naked.isEmpty()) {
          assertThat(round.kind()).isEqualTo(Round.Kind.STALL);
          assertThat(solution.boards().get(solution.steps().indexOf(round.steps().get(0))))
              .isEqualTo(board);
          board =
              board.apply(round.steps().stream().flatMap(it -> it.conclusions().stream()).toList());
        } else {
          assertThat(round.kind()).isEqualTo(hidden.isEmpty() ? Round.Kind.COUNT : Round.Kind.SCAN);
          assertThat(round.filled()).isEqualTo(hidden.isEmpty() ? naked : hidden);
          assertThat(round.inBoxes()).isEqualTo(singlesInBoxes(board));
          board = board.apply(solution.end().placements(round.filled()));
        }
      }
      assertThat(board.isFull()).isTrue();
    }
  }

  @Test
  void aShuffleDoesNotChangeTheTimeOfAPuzzleOfSingles() {
    Random random = new Random(6);
    List<Walk> easy =
        solutions(Geometry.NINE, 25).stream()
            .filter(it -> Rating.of(it).level().compareTo(Level.EASY) <= 0)
            .toList();

    assertThat(easy).hasSizeGreaterThan(5);
    for (Walk solution : easy) {
      Board shuffled = Symmetry.random(Geometry.NINE, random).map(solution.start());
      assertThat(SolvingTime.of(shuffled).minutes()).isEqualTo(SolvingTime.of(solution).minutes());
    }
  }

  @Test
  void harderLevelsTakeLongerAndAreExtrapolated() {
    Map<Level, List<Walk>> byLevel =
        solutions(Geometry.NINE, 80).stream()
            .collect(Collectors.groupingBy(it -> Rating.of(it).level()));

    assertThat(
            Stream.of(Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT)
                .map(
                    level ->
                        byLevel.get(level).stream()
                            .collect(
                                Collectors.averagingDouble(it -> SolvingTime.of(it).minutes()))))
        .isSorted()
        .allMatch(minutes -> minutes > 4 && minutes < 60);
    assertThat(byLevel.get(Level.HARD)).allMatch(it -> SolvingTime.of(it).isExtrapolated());
    assertThat(SolvingTime.of(solutions(Geometry.SIX, 1).get(0)).isExtrapolated()).isTrue();
  }

  @Test
  void aBottleneckIsAPositionOnTheWayWithLittleToDo() {
    Set<Round.Kind> kinds = EnumSet.noneOf(Round.Kind.class);
    for (Walk solution : solutions(Geometry.NINE, 80)) {
      for (Bottleneck narrow : SolvingTime.of(solution).bottleneck().stream().toList()) {
        Board board = narrow.board();
        kinds.add(narrow.round().kind());
        assertThat(narrow.round().kind() == Round.Kind.STALL)
            .isEqualTo(Rating.of(solution).level().compareTo(Level.EASY) > 0);
        assertThat(board.emptyCells()).isEqualTo(narrow.round().empty());
        assertThat(singles("hidden-single", board).size())
            .isLessThanOrEqualTo(narrow.round().kind() == Round.Kind.SCAN ? 3 : 0);
        assertThat(narrow.wayOn().get(0).conclusions())
            .noneMatch(board::shows)
            .allMatch(solution.end()::shows);
      }
    }
    assertThat(kinds).containsExactly(Round.Kind.values());
  }

  private static CellSet singles(String technique, Board board) {
    return CellSet.of(
        Catalogue.get(technique).findAll(new Analysis(board)).stream()
            .map(it -> it.conclusions().get(0).cell())
            .toList());
  }

  private static long singlesInBoxes(Board board) {
    return board.geometry().houses(House.Kind.BOX).stream()
        .flatMapToInt(
            box ->
                board.geometry().digits().stream()
                    .filter(digit -> board.places(digit, box).size() == 1))
        .count();
  }
}
