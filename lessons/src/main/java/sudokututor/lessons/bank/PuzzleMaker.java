package sudokututor.lessons.bank;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.deduce.Walk;
import sudokututor.core.generate.LevelGenerator;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Symmetry;
import sudokututor.core.rate.Level;
import sudokututor.core.rate.Rating;
import sudokututor.core.technique.Catalogue;
import sudokututor.lessons.mining.AdvancedMiner;
import sudokututor.lessons.mining.DrillRules;
import sudokututor.lessons.mining.EverydayMiner;

/**
 * Makes 9x9 puzzles to order, promptly. Common kinds are generated afresh. Rare kinds are puzzles
 * of the bank under a random symmetry. The same random numbers give the same puzzle.
 */
public final class PuzzleMaker {
  private static final double HARDEST_MADE_AFRESH = 3.2;
  private static final int PICKS_FOR_A_LEVEL = 20;
  private static final int PICKS_FOR_A_PATH = 12;

  private final DrillBank bank;

  public PuzzleMaker(DrillBank bank) {
    this.bank = bank;
  }

  /** A puzzle with one solution that is rated at this level. */
  public Board puzzle(Level level, Random random) {
    List<TechniqueId> banked =
        level == Level.HARD
            ? level.techniques().stream().filter(id -> !bank.positions(id).isEmpty()).toList()
            : List.of();
    for (int picks = 0; picks < PICKS_FOR_A_LEVEL && !banked.isEmpty(); picks++) {
      // A drill's puzzle may need something harder before or after the drilled step.
      Board puzzle =
          shuffled(pick(banked.get(random.nextInt(banked.size())), random), random).puzzle();
      if (Rating.of(puzzle).level() == level) {
        return puzzle;
      }
    }
    return LevelGenerator.puzzle(level, random);
  }

  /**
   * A moment in a puzzle that calls for this technique, or for search. {@link Board#puzzle} gives
   * the puzzle.
   *
   * @throws NoSuchElementException if the bank has none and none can be mined
   */
  public Board position(TechniqueId technique, Random random) {
    Optional<Board> fresh =
        Rating.difficultyOf(technique) <= HARDEST_MADE_AFRESH
            ? new EverydayMiner(technique, random).drill()
            : Optional.empty();
    return fresh.orElseGet(() -> rare(technique, random));
  }

  private Board rare(TechniqueId technique, Random random) {
    if (bank.positions(technique).isEmpty()) {
      return AdvancedMiner.of(technique, 1, BankFile.PUZZLES, random).drills().stream()
          .findFirst()
          .orElseThrow(() -> new NoSuchElementException("No puzzle calls for " + technique));
    }
    Board stored = pick(technique, random);
    if (!new DrillRules(technique).isAdvanced()
        || !new DrillRules(technique).ceiling().equals(technique)) {
      return shuffled(stored, random);
    }
    // Among advanced steps the ladder's choice depends on how the board is turned.
    return Stream.generate(() -> shuffled(pick(technique, random), random).puzzle())
        .limit(PICKS_FOR_A_PATH)
        .map(puzzle -> momentOf(technique, puzzle))
        .flatMap(Optional::stream)
        .findFirst()
        .orElse(stored);
  }

  /** Where the easier techniques first run out, if this one is the next step there. */
  private static Optional<Board> momentOf(TechniqueId technique, Board puzzle) {
    Walk walk = Catalogue.full().before(technique).climb(puzzle);
    return Optional.of(walk.end())
        .filter(end -> Catalogue.get(technique).findFirst(new Analysis(end)).isPresent());
  }

  private Board pick(TechniqueId technique, Random random) {
    List<BankedPosition> positions = bank.positions(technique);
    return positions.get(random.nextInt(positions.size())).board();
  }

  private static Board shuffled(Board board, Random random) {
    return Symmetry.random(board.geometry(), random).map(board);
  }
}
