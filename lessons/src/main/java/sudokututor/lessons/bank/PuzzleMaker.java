package sudokututor.lessons.bank;

import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.deduce.Walk;
import sudokututor.core.generate.LevelGenerator;
import sudokututor.core.generate.SmallPuzzles;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.Symmetry;
import sudokututor.core.rate.Level;
import sudokututor.core.rate.Rating;
import sudokututor.core.technique.Catalogue;
import sudokututor.core.technique.Trait;
import sudokututor.lessons.mining.DrillRules;
import sudokututor.lessons.mining.EverydayMiner;

/**
 * Makes puzzles to order, promptly. Common kinds are generated afresh. Rare kinds are puzzles of
 * the bank under a random symmetry. The same random numbers give the same puzzle.
 */
public final class PuzzleMaker {
  private static final double HARDEST_MADE_AFRESH = 3.2;
  private static final int PICKS_FOR_A_LEVEL = 20;
  private static final int PICKS_FOR_A_PATH = 12;
  private static final int FEWEST_TO_VARY = 5;

  private final DrillBank bank;
  private final Map<TechniqueId, List<BankedPosition>> onTheLadder = new ConcurrentHashMap<>();

  public PuzzleMaker(DrillBank bank) {
    this.bank = bank;
  }

  /** A puzzle on a board of any size; see {@link SmallPuzzles} for the levels of a small one. */
  public Board puzzle(Level level, Geometry geometry, Random random) {
    return geometry == Geometry.NINE
        ? puzzle(level, random)
        : SmallPuzzles.make(geometry, level, random);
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
          shuffled(pick(bank.positions(banked.get(random.nextInt(banked.size()))), random), random)
              .puzzle();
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
   * @throws NoSuchElementException if the technique is a rare one and the bank has none
   */
  public Board position(TechniqueId technique, Random random) {
    Optional<Board> fresh =
        Catalogue.scoreOf(technique) <= HARDEST_MADE_AFRESH
            ? new EverydayMiner(DrillRules.onFullLadder(technique), random).drill()
            : Optional.empty();
    return fresh.orElseGet(() -> rare(technique, random));
  }

  private Board rare(TechniqueId technique, Random random) {
    DrillRules rules = bank.rules(technique).orElseThrow();
    List<BankedPosition> reached = onTheLadder.computeIfAbsent(technique, this::reachedByLadder);
    if (reached.isEmpty()) {
      return shuffled(pick(bank.positions(technique), random), random);
    }
    if (!rules.isAdvanced()) {
      return shuffled(pick(reached, random), random);
    }
    // Among advanced steps the ladder's choice depends on how the board is turned.
    return Stream.generate(() -> shuffled(pick(reached, random), random).puzzle())
        .limit(PICKS_FOR_A_PATH)
        .flatMap(puzzle -> momentOf(technique, puzzle).stream())
        .findFirst()
        .orElseGet(() -> shuffled(pick(reached, random), random));
  }

  /**
   * The drills at which the full ladder takes the technique. An advanced one does without them if
   * they are too few to vary.
   */
  private List<BankedPosition> reachedByLadder(TechniqueId technique) {
    List<BankedPosition> reached =
        bank.positions(technique).stream()
            .filter(position -> bank.isSimplest(position, id -> true))
            .toList();
    boolean mayDoWithout = !Catalogue.has(technique, Trait.EVERYDAY);
    return mayDoWithout && reached.size() < FEWEST_TO_VARY ? List.of() : reached;
  }

  /** Where the easier techniques first run out, if this one is the next step there. */
  private static Optional<Board> momentOf(TechniqueId technique, Board puzzle) {
    Walk walk = Catalogue.full().before(technique).climb(puzzle);
    return Optional.of(walk.end())
        .filter(end -> Catalogue.get(technique).findFirst(new Analysis(end)).isPresent());
  }

  private static Board pick(List<BankedPosition> positions, Random random) {
    return positions.get(random.nextInt(positions.size())).board();
  }

  private static Board shuffled(Board board, Random random) {
    return Symmetry.random(board.geometry(), random).map(board);
  }
}
