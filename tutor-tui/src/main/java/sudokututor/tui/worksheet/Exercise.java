package sudokututor.tui.worksheet;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Message;
import sudokututor.core.grid.Board;

/**
 * A board to work on, and its answer.
 *
 * @param prompts a label for each space in which to write
 * @param technique the one to find, on a sheet that has several
 */
public record Exercise(
    Board board,
    boolean pencilled,
    List<Message> prompts,
    List<Passage> answer,
    double score,
    Optional<TechniqueId> technique) {
  Exercise naming(TechniqueId wanted) {
    return new Exercise(board, pencilled, prompts, answer, score, Optional.of(wanted));
  }

  /** Easiest first, and then from sparse to cluttered. */
  static Comparator<Exercise> order() {
    return Comparator.<Exercise>comparingDouble(exercise -> exercise.score)
        .thenComparingInt(exercise -> exercise.candidateCounts().sum());
  }

  /** Equal for boards that differ only by a shuffle of their rows, columns and digits. */
  public String fingerprint() {
    List<String> digits =
        board.geometry().digits().stream()
            .mapToObj(digit -> board.cellsHolding(digit).size() + "/" + board.places(digit).size())
            .sorted()
            .toList();
    return digits + " " + candidateCounts().sorted().boxed().toList();
  }

  private IntStream candidateCounts() {
    return board.emptyCells().stream().mapToInt(cell -> board.candidates(cell).size());
  }
}
