package sudokututor.core.assess;

import java.util.Optional;
import java.util.function.Predicate;
import sudokututor.core.reasoning.Literal;

/**
 * What a learner may leave unsaid: one single, or one digit locked where a box and a line cross.
 */
final class ObviousSteps {
  private static final int MOST_ROUNDS_IN_A_LEAP = 6;

  private ObviousSteps() {}

  /**
   * Tries the goal as things stand, and then after each obvious step. It keeps the one it needs.
   */
  static boolean reach(KnownFacts known, Predicate<KnownFacts> goal) {
    if (goal.test(known)) {
      return true;
    }
    for (Literal step : known.forced(known.board().geometry().boxColumns())) {
      KnownFacts trial = known.copy();
      if (trial.derive(step, Optional.empty()) && goal.test(trial)) {
        return known.derive(step, Optional.empty()) && goal.test(known);
      }
    }
    return false;
  }

  /** Whether several singles in a row get there, before any rule is broken. */
  static boolean isLeap(KnownFacts known, Predicate<KnownFacts> goal) {
    KnownFacts ahead = known.copy();
    for (int round = 0; round < MOST_ROUNDS_IN_A_LEAP; round++) {
      for (Literal single : ahead.forced(1)) {
        if (ahead.live(single.options(known.board())).isEmpty()) {
          return goal.test(ahead);
        }
        ahead.derive(single, Optional.empty());
      }
      if (goal.test(ahead)) {
        return true;
      }
    }
    return false;
  }
}
