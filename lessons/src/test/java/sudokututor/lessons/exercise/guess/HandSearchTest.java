package sudokututor.lessons.exercise.guess;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudokututor.core.generate.Generator;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Geometry;
import sudokututor.core.search.SearchEvent;
import sudokututor.core.search.Solutions;
import sudokututor.core.technique.Catalogue;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.dialogue.Figure;
import sudokututor.lessons.dialogue.Scene;
import sudokututor.lessons.dialogue.Task;
import sudokututor.lessons.dialogue.Turn;
import sudokututor.lessons.exercise.method.RaceTask;

class HandSearchTest {
  static Stream<Board> stuckPositions() {
    Random random = new Random(5);
    return Stream.generate(
            () -> Catalogue.basic().climb(Generator.minimalPuzzle(Geometry.NINE, random)).end())
        .filter(board -> !board.isFull())
        .limit(12);
  }

  @ParameterizedTest
  @MethodSource("stuckPositions")
  void whicheverGuessesAreMadeItMeetsADeadEndAndEndsOnTheSolution(Board start) {
    Random random = new Random(start.hashCode());
    for (int run = 0; run < 4; run++) {
      Turn turn = Turn.open(HandSearch.toLearn(start), Scene.of(start));
      while (turn.next().isPresent()) {
        Task task = turn.next().get();
        List<Conclusion> options =
            task.scene()
                .board()
                .eliminations(task.scene().board().emptyCells(), Geometry.NINE.digits());
        boolean guesses =
            task instanceof GuessTask guess
                && guess.resumed().isEmpty()
                && guess.search().state().forks().size() < 2;
        turn =
            guesses
                ? task.answer(
                    Command.Picked.of(options.get(random.nextInt(options.size())).candidate()))
                : task.reveal();
      }

      assertThat(turn.last().board()).isEqualTo(Solutions.of(start).unique().orElseThrow());
      assertThat(((Figure.Tree) turn.last().figure().orElseThrow()).nodes())
          .extracting(Figure.Tree.Node::fate)
          .contains(Figure.Tree.Fate.FAILED, Figure.Tree.Fate.SOLVED);
    }
  }

  @Test
  void theRaceCountsWhatTheSearchesReallyDo() {
    Board board = stuckPositions().findFirst().orElseThrow();
    RaceTask race = RaceTask.of(board);

    Figure.Race result = (Figure.Race) race.reveal().last().figure().orElseThrow();

    assertThat(result.lanes())
        .extracting(Figure.Race.Lane::nodes)
        .isEqualTo(
            race.searches().stream()
                .map(
                    search ->
                        search
                            .trace()
                            .filter(moment -> moment.event() instanceof SearchEvent.Guess)
                            .count())
                .toList());
  }
}
