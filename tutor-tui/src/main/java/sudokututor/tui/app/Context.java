package sudokututor.tui.app;

import java.time.Instant;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Wording;
import sudokututor.lessons.language.Language;
import sudokututor.lessons.progress.Progress;
import sudokututor.lessons.session.Learner;
import sudokututor.tui.store.Settings;
import sudokututor.tui.store.StoreView;
import sudokututor.tui.view.Appearance;
import sudokututor.tui.view.Size;

/**
 * What a screen may know of the world at one moment.
 *
 * @param appearance what the window was last painted with
 * @param seed for anything random; it differs for each event
 */
public record Context(
    Size size,
    Appearance appearance,
    Language language,
    Wording words,
    Progress progress,
    Settings settings,
    StoreView stored,
    Instant now,
    long seed) {
  public String say(String key) {
    return words.say(key);
  }

  public String say(Message message) {
    return words.say(message);
  }

  public Learner learner() {
    return new Learner(progress, language, settings.assistance(), stored::games, now);
  }
}
