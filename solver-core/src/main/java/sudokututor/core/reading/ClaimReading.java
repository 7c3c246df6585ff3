package sudokututor.core.reading;

import java.util.Optional;
import sudokututor.core.claim.Claim;
import sudokututor.core.explain.Message;
import sudokututor.core.question.Query;

/** What a {@link ClaimReader} makes of a text. */
public sealed interface ClaimReading {

  /** The text was understood as a claim. */
  record Read(Claim claim) implements ClaimReading {}

  /** The text is a question, and claims nothing. */
  record Asked(Query query) implements ClaimReading {}

  /**
   * The message says what is missing or was not understood.
   *
   * @param suggestion the best reading, to be judged only if the learner confirms it. The message
   *     then asks "Did you mean…?"
   */
  record Unreadable(Message why, Optional<Claim> suggestion) implements ClaimReading {
    public Unreadable(Message why) {
      this(why, Optional.empty());
    }
  }
}
