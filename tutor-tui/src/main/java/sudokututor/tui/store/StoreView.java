package sudokututor.tui.store;

import java.util.List;
import sudokututor.lessons.game.SavedGame;
import sudokututor.lessons.progress.Progress;

/** What a screen may look up in the store when it needs to. */
public interface StoreView {
  /** Every game of this learner's, finished or not, the latest first. */
  List<SavedGame> games();

  /** Whose store this is. */
  Profile profile();

  /** The main profile, and then the others by name. */
  List<Profile> profiles();

  Progress progressOf(Profile profile);
}
