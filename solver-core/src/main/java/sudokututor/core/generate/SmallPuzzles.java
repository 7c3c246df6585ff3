package sudokututor.core.generate;

import java.util.List;
import java.util.Random;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Geometry;
import sudokututor.core.rate.Level;
import sudokututor.core.rate.Rating;

/**
 * Makes 4x4 and 6x6 puzzles, for children. The small boards seldom need more than singles, so their
 * levels differ in how many digits are given.
 */
public final class SmallPuzzles {
  /** The levels that a small board has. */
  public static final List<Level> LEVELS = List.of(Level.BEGINNER, Level.EASY);

  private SmallPuzzles() {}

  /** A puzzle with one solution, which singles find. A beginner's has half of its cells given. */
  public static Board make(Geometry geometry, Level level, Random random) {
    while (true) {
      Board puzzle = Generator.minimalPuzzle(geometry, random);
      int fewest = level == Level.BEGINNER ? geometry.cells().size() / 2 : 0;
      Board padded = LevelGenerator.withGivens(fewest, puzzle, random);
      if (Rating.of(padded).level().compareTo(level) <= 0) {
        return padded;
      }
    }
  }
}
