package sudokututor.lessons.coach;

import java.util.Optional;
import sudokututor.core.deduce.Step;
import sudokututor.core.explain.Message;
import sudokututor.core.grid.Board;
import sudokututor.core.path.Prospect;
import sudokututor.core.technique.Catalogue;

/** What a step is worth to a solver: the digits that follow from it. */
public final class Unlocked {
  private Unlocked() {}

  /** A few words on the digits that singles place after the step, and could not without it. */
  public static Optional<Message> bySingles(Board board, Step step) {
    if (Catalogue.isSingle(step.technique())) {
      return Optional.empty();
    }
    Board with = Catalogue.singles().exhaust(board.apply(step.conclusions()), null);
    int gained =
        Catalogue.singles().exhaust(board, null).emptyCells().size() - with.emptyCells().size();
    String how = gained == 0 ? "nothing" : with.isFull() ? "all" : "some";
    return Optional.of(Message.of("unlocked." + how).count("count", gained));
  }

  /** Why the step that helps most does so, without giving it away. */
  static Message by(Board board, Prospect best) {
    int gained = board.emptyCells().size() - best.after().emptyCells().size();
    String how;
    if (Catalogue.isSingle(best.step().technique())) {
      how = "single";
    } else {
      how = best.after().isFull() ? "all" : gained == 0 ? "nothing" : "some";
    }
    return Message.of("unlocked.best." + how).count("count", gained);
  }
}
