package sudokututor.lessons.mining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Technique;
import sudokututor.core.generate.Generator;
import sudokututor.core.generate.Givens;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Geometry;
import sudokututor.core.search.Solutions;
import sudokututor.core.technique.Catalogue;

/**
 * Mines an advanced technique's exercises in one pass along the paths of many puzzles, each
 * exercise from a solved grid of its own. The same random numbers give the same exercises.
 */
public final class AdvancedMiner {
  private static final int CHOICE_PER_DRILL = 3;
  private static final int PUZZLES_FOR_CHOICE = 1000;
  private static final int MOST_MUTATIONS = 60;
  private static final int MOST_NEAR_MISSES = 8;
  private static final int MOST_NEAR_MISS_ATTEMPTS = 200;

  private final DrillRules rules;
  private final Technique technique;
  private final Random random;
  private final StuckPositions stuck;
  private final Optional<AnnealingSource> source;
  private final Map<Board, Find> bySolution = new LinkedHashMap<>();
  private final List<NearMiss> nearMisses = new ArrayList<>();
  private int nearMissAttempts;
  private Optional<Board> promising = Optional.empty();
  private int mutations;

  /** The best drills first. */
  public record Yield(List<Board> drills, List<NearMiss> nearMisses) {}

  private record Find(Board position, boolean opensSingle, int length) {
    // A step that opens a single is worth a few more truths of proof.
    private static final int WORTH_OF_A_SINGLE = 3;
    static final Comparator<Find> BEST_FIRST =
        Comparator.comparingInt(find -> find.length - (find.opensSingle ? WORTH_OF_A_SINGLE : 0));
  }

  private AdvancedMiner(DrillRules rules, Random random) {
    this.rules = rules;
    this.technique = rules.technique();
    this.random = random;
    this.stuck = new StuckPositions(rules);
    this.source = AnnealingSource.of(rules);
  }

  /** Looks through at most this many puzzles, and yields fewer drills if they do not suffice. */
  public static Yield of(DrillRules rules, int drills, int mostPuzzles, Random random) {
    AdvancedMiner miner = new AdvancedMiner(rules, random);
    for (int seen = 0; seen < mostPuzzles && !miner.hasEnough(drills, seen); seen++) {
      miner.nextPuzzle().ifPresent(miner::follow);
    }
    return new Yield(
        miner.bySolution.values().stream()
            .sorted(Find.BEST_FIRST)
            .limit(drills)
            .map(Find::position)
            .toList(),
        List.copyOf(miner.nearMisses));
  }

  /** While drills come cheaply, it gathers more than it needs and keeps the best. */
  private boolean hasEnough(int drills, int seen) {
    return bySolution.size() >= (seen < PUZZLES_FOR_CHOICE ? CHOICE_PER_DRILL * drills : drills);
  }

  /** The neighbours of a puzzle that is hard enough are often hard enough too. */
  private Optional<Board> nextPuzzle() {
    if (source.isPresent()) {
      return source.get().next(random);
    }
    if (promising.isPresent() && mutations++ < MOST_MUTATIONS) {
      return Optional.of(Givens.mutate(promising.get(), random));
    }
    promising = Optional.empty();
    mutations = 0;
    return Optional.of(Generator.minimalPuzzle(Geometry.NINE, random));
  }

  private void follow(Board puzzle) {
    Optional<Board> solution = Solutions.of(puzzle).unique().map(Board::asPuzzle);
    if (solution.isEmpty() || bySolution.containsKey(solution.get())) {
      return;
    }
    List<Board> stops = stuck.stops(puzzle);
    Optional<Find> best = stops.stream().flatMap(stop -> find(stop).stream()).min(Find.BEST_FIRST);
    if (best.isPresent()) {
      bySolution.put(solution.get(), best.get());
      promising = Optional.empty();
    } else if (!stops.isEmpty()) {
      if (promising.isEmpty()) {
        seekNearMiss(stops.get(stops.size() - 1));
      }
      promising = Optional.of(puzzle);
    }
  }

  private Optional<Find> find(Board stop) {
    return technique
        .findFirst(new Analysis(stop))
        .map(
            step ->
                new Find(
                    stop,
                    Catalogue.singles().next(stop.apply(step.conclusions())).isPresent(),
                    step.proof().truths().size()));
  }

  private void seekNearMiss(Board stop) {
    if (Catalogue.isExhaustive(rules.id())
        && nearMisses.size() < MOST_NEAR_MISSES
        && nearMissAttempts++ < MOST_NEAR_MISS_ATTEMPTS) {
      new LookAlikes(rules).smallOneIn(stop, random).ifPresent(nearMisses::add);
    }
  }
}
