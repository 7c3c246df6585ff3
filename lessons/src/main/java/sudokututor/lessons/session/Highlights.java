package sudokututor.lessons.session;

import java.util.Optional;
import sudokututor.lessons.dialogue.Command;

/**
 * What the learner has asked to have lit up.
 *
 * @param digit the digit that is lit everywhere, or 0
 * @param pairs whether the cells with two candidates are lit
 * @param links the digit whose strong links are drawn, or 0
 */
public record Highlights(int digit, boolean pairs, int links) {
  public static final Highlights NONE = new Highlights(0, false, 0);

  /** The highlights after a command that switches one of them; asking again turns it off. */
  Optional<Highlights> after(Command command) {
    if (command instanceof Command.Highlight lit) {
      return Optional.of(new Highlights(lit.digit() == digit ? 0 : lit.digit(), pairs, links));
    }
    if (command instanceof Command.ShowLinks of) {
      return Optional.of(new Highlights(digit, pairs, of.digit() == links ? 0 : of.digit()));
    }
    return command == Command.Verb.BIVALUE
        ? Optional.of(new Highlights(digit, !pairs, links))
        : Optional.empty();
  }
}
