package sudokututor.core.rate;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import sudokututor.core.deduce.Step;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.deduce.Walk;
import sudokututor.core.grid.Board;
import sudokututor.core.search.Method;
import sudokututor.core.search.Solutions;
import sudokututor.core.technique.Catalogue;

/**
 * What it takes to solve a puzzle by the full ladder.
 *
 * @param techniques how many steps of each technique were taken, easiest first
 */
public record Rating(Map<TechniqueId, Integer> techniques) {
  public Rating {
    Map<TechniqueId, Integer> ordered = new LinkedHashMap<>();
    for (Catalogue.Entry entry : Catalogue.entries()) {
      if (techniques.containsKey(entry.id())) {
        ordered.put(entry.id(), techniques.get(entry.id()));
      }
    }
    // Whatever is left is search, which comes last.
    ordered.putAll(techniques);
    techniques = Collections.unmodifiableMap(ordered);
  }

  /**
   * Rates the way from this position to its solution.
   *
   * @throws IllegalArgumentException if it does not have exactly one solution
   */
  public static Rating of(Board board) {
    return of(board, Solutions.of(board));
  }

  /** The same, where its solutions have been counted already. */
  public static Rating of(Board board, Solutions solutions) {
    return of(solve(board, solutions));
  }

  /**
   * The way to the solution that a rating and a {@link SolvingTime} go by.
   *
   * @throws IllegalArgumentException if the position does not have exactly one solution
   */
  public static Walk solve(Board board, Solutions solutions) {
    if (solutions.unique().isEmpty()) {
      throw new IllegalArgumentException("Only a puzzle with one solution has a rating: " + board);
    }
    return Method.solve(board, Catalogue.full(), solutions);
  }

  /** The rating of a position that the full ladder has solved already. */
  public static Rating of(Walk solution) {
    Map<TechniqueId, Integer> counts = new HashMap<>();
    for (Step step : solution.steps()) {
      counts.merge(step.technique(), 1, Integer::sum);
    }
    return new Rating(counts);
  }

  /** Empty only for a board that is full already. */
  public Optional<TechniqueId> hardest() {
    return techniques.keySet().stream().reduce((easier, harder) -> harder);
  }

  /** The difficulty of the hardest technique; 0 for a full board. */
  public double score() {
    return hardest().map(Catalogue::scoreOf).orElse(0.0);
  }

  public Level level() {
    return Level.ofScore(score());
  }
}
