package sudokututor.tui.screen.session;

import java.util.Optional;
import sudokututor.core.explain.Message;
import sudokututor.tui.board.Picks;
import sudokututor.tui.widget.TextField;

/**
 * The state of the learner's hands: what is picked, what is typed, and which leaf of the words
 * shows.
 *
 * @param field present while the keys go to the answer line
 * @param nudge a reminder that follows the question until the next key
 * @param aimed whether the learner has moved the cursor since the tutor last spoke
 */
record Controls(
    Picks picks,
    Optional<TextField> field,
    int leaf,
    boolean paused,
    Optional<Message> nudge,
    boolean aimed) {
  static final Controls START =
      new Controls(Picks.START, Optional.empty(), 0, false, Optional.empty(), false);

  Controls with(Picks changed) {
    return new Controls(changed, field, leaf, paused, nudge, aimed);
  }

  Controls with(Optional<TextField> changed) {
    return new Controls(picks, changed, leaf, paused, nudge, aimed);
  }

  /** The picks as the learner's own keys have changed them. */
  Controls pointing(Picks changed) {
    return new Controls(
        changed, field, leaf, paused, nudge, aimed || !changed.cursor().equals(picks.cursor()));
  }

  Controls onLeaf(int number) {
    return new Controls(picks, field, number, paused, nudge, aimed);
  }

  Controls pausing(boolean on) {
    return new Controls(picks, field, leaf, on, nudge, aimed);
  }

  Controls nudging(Optional<Message> reminder) {
    return new Controls(picks, field, leaf, paused, reminder, aimed);
  }
}
