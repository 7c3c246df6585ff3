package sudokututor.core.assess;

import java.util.List;
import java.util.OptionalInt;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.explain.Beat;

/** What a reason is worth, whether or not its conclusions are true. */
public sealed interface Assessment {
  /** The pattern is there and proves every conclusion. The notes correct its name. */
  record Sound(Deduction pattern, List<Beat> notes) implements Assessment {}

  /**
   * The pattern is not there, or does not prove a conclusion. The first beat is the cause, and
   * {@code broken} the number of the inference that fails.
   */
  record Unsound(List<Beat> causes, OptionalInt broken) implements Assessment {
    Unsound(List<Beat> causes) {
      this(causes, OptionalInt.empty());
    }
  }

  /** It may be part of a pattern; the beat asks for the rest. */
  record Partial(Beat request) implements Assessment {}

  /** It points at nothing on the board, so it is no reason at all. */
  record Missing(Beat request) implements Assessment {}

  static Assessment sound(Deduction pattern) {
    return new Sound(pattern, List.of());
  }

  static Assessment unsound(Beat... causes) {
    return new Unsound(List.of(causes));
  }

  /** What there is to say against the reason. */
  default List<Beat> objections() {
    if (this instanceof Unsound unsound) {
      return unsound.causes();
    }
    return this instanceof Partial partial ? List.of(partial.request()) : List.of();
  }
}
