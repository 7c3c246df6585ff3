package sudokututor.core.notation;

import java.util.Optional;
import sudokututor.core.claim.Claim;
import sudokututor.core.explain.Message;

/** Abandons the reading of a claim, perhaps with a best guess that the learner may confirm. */
public final class UnreadableException extends Exception {
  private static final long serialVersionUID = 1;

  private final transient Message why;
  private final transient Optional<Claim> suggestion;

  public UnreadableException(Message why) {
    this(why, Optional.empty());
  }

  public UnreadableException(String key) {
    this(Message.of(key));
  }

  public UnreadableException(Message why, Claim suggestion) {
    this(why, Optional.of(suggestion));
  }

  private UnreadableException(Message why, Optional<Claim> suggestion) {
    super(why.key());
    this.why = why;
    this.suggestion = suggestion;
  }

  public Message why() {
    return why;
  }

  public Optional<Claim> suggestion() {
    return suggestion;
  }
}
