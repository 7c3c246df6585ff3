package sudokututor.tui.store;

import java.util.List;
import sudokututor.core.explain.Message;
import sudokututor.lessons.progress.Entry;
import sudokututor.lessons.progress.Progress;

/**
 * What the tutor remembers of one learner between runs. No method throws: what cannot be saved is
 * kept in memory, and the trouble is told through {@link #takeWarnings}.
 */
public interface Store extends StoreView {
  /** Everything recorded so far, in this window or any other. Cheap when nothing has changed. */
  Progress progress();

  void append(Entry entry);

  Settings settings();

  void save(Settings settings);

  /**
   * Saves a game after a move, in the place of its text from before the move, or else beside it.
   */
  void saveGame(String before, String after);

  void removeGame(String text);

  /** The store of another learner, or of this one. Looking at it creates nothing. */
  Store of(Profile profile);

  /** Puts this store's profile among the {@link #profiles}, if it is new. */
  void enrol();

  /**
   * Tries once more to save what is waiting in memory, for every profile, and warns if it fails.
   */
  void flush();

  /** The warnings that have come up since the last call. The caller must show them. */
  List<Message> takeWarnings();

  @Override
  default Progress progressOf(Profile profile) {
    return of(profile).progress();
  }
}
