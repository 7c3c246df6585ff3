package sudokututor.lessons.session;

import java.util.Optional;
import sudokututor.core.claim.Claim;
import sudokututor.core.explain.Message;
import sudokututor.lessons.dialogue.Scene;

/**
 * What the session itself has to say, apart from its activity.
 *
 * @param notice a reminder beside the question, which lasts until the next command
 * @param words an answer to a question, or a verdict on one link, shown in place of the activity's
 * @param guess a reading of the last typed line that waits to be confirmed
 */
record Aside(Optional<Message> notice, Optional<Scene> words, Optional<Guess> guess) {
  static final Aside NONE = new Aside(Optional.empty(), Optional.empty(), Optional.empty());

  record Guess(String typed, Claim claim) {}

  static Aside saying(Scene words) {
    return new Aside(Optional.empty(), Optional.of(words), Optional.empty());
  }

  Aside noting(Optional<Message> reminder) {
    return new Aside(reminder, words, guess);
  }
}
