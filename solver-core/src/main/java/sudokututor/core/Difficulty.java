package sudokututor.core;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import sudokututor.core.deduce.Walk;
import sudokututor.core.rate.Rating;
import sudokututor.core.rate.SolvingTime;

/** What it takes to solve a puzzle by the easiest step each time. */
public final class Difficulty {
  private final Rating rating;
  private final SolvingTime time;

  Difficulty(Walk solution) {
    rating = Rating.of(solution);
    time = SolvingTime.of(solution);
  }

  /** {@return {@code beginner}, {@code easy}, {@code medium}, {@code hard} or {@code expert}} */
  public String level() {
    return rating.level().id();
  }

  /**
   * The difficulty of its hardest step, on a scale close to Sudoku Explainer's: 1 for the last cell
   * of a row, 3 for a naked pair, 12 for trial and error.
   *
   * @return the score; 0 for a full board
   */
  public double score() {
    return rating.score();
  }

  /**
   * How long a practised person is predicted to take. The model is fitted to recorded times of 9x9
   * puzzles, nearly all of which need only singles; for any other it is an extrapolation.
   *
   * @return the minutes, to a tenth; 0 for a full board
   */
  public double minutes() {
    return time.minutes();
  }

  /** {@return the number of steps by technique id, easiest first} */
  public Map<String, Integer> techniques() {
    Map<String, Integer> counts = new LinkedHashMap<>();
    rating.techniques().forEach((id, steps) -> counts.put(id.value(), steps));
    return Collections.unmodifiableMap(counts);
  }

  /** {@return the level and the score, for a log} */
  @Override
  public String toString() {
    return level() + " " + score();
  }
}
