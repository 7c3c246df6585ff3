package sudokututor.lessons.mining;

import java.util.Optional;
import java.util.Random;
import sudokututor.core.grid.Board;

/** Proposes puzzles in which one technique is likely to be needed. */
@FunctionalInterface
interface PuzzleSource {
  /**
   * The givens of a 9x9 puzzle, or none if one round of bounded effort gave none. It draws on these
   * random numbers alone. The caller discards a puzzle that does not have exactly one solution.
   */
  Optional<Board> next(Random random);
}
