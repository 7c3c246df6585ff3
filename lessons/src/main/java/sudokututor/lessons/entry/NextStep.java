package sudokututor.lessons.entry;

import java.util.Locale;
import sudokututor.core.explain.Message;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.game.Game;
import sudokututor.lessons.session.Learner;
import sudokututor.lessons.session.Session;
import sudokututor.lessons.solution.SolutionTour;

/** What a learner may want with a puzzle that they have just brought. */
public enum NextStep {
  SOLVE,
  HINT,
  SOLUTION;

  public Message label() {
    return Message.of("puzzle.next." + name().toLowerCase(Locale.ROOT));
  }

  public Session open(Game game, Learner learner) {
    return switch (this) {
      case SOLVE -> Session.play(game, learner);
      case HINT -> Session.play(game, learner).act(Command.Verb.HINT, learner).next().orElseThrow();
      case SOLUTION -> Session.of(SolutionTour.of(game.start()));
    };
  }
}
