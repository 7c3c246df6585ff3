package sudokututor.tui.app;

import java.util.List;
import java.util.Optional;
import sudokututor.lessons.game.GameText;
import sudokututor.lessons.progress.Entry;
import sudokututor.lessons.session.SessionEffect;
import sudokututor.tui.store.Profile;
import sudokututor.tui.store.Settings;
import sudokututor.tui.store.Store;

/** Something that a screen wants done in the world. */
public sealed interface Effect {
  record Remember(List<Entry> entries) implements Effect {}

  record SaveSettings(Settings settings) implements Effect {}

  record SaveGame(String before, String after) implements Effect {}

  record RemoveGame(String text) implements Effect {}

  record SwitchProfile(Profile profile) implements Effect {}

  /** Text for the ordinary screen, once the program has left its own. */
  record PrintOnExit(List<String> texts) implements Effect {}

  record Quit() implements Effect {}

  /** What a session's effect asks to have stored, if anything. */
  static Optional<Effect> storing(SessionEffect effect, Settings settings) {
    if (effect instanceof SessionEffect.Remember remember) {
      return remember.entries().isEmpty()
          ? Optional.empty()
          : Optional.of(new Remember(remember.entries()));
    }
    if (effect instanceof SessionEffect.SaveGame save) {
      return Optional.of(new SaveGame(GameText.write(save.before()), GameText.write(save.after())));
    }
    return effect instanceof SessionEffect.SaveAssistance save
        ? Optional.of(
            new SaveSettings(
                settings
                    .withAutomaticMarks(save.assistance().automaticMarks())
                    .withFlagMistakesAtOnce(save.assistance().flagsMistakes())))
        : Optional.empty();
  }

  /** Carries out the part that concerns the store. */
  default void applyTo(Store store) {
    if (this instanceof Remember remember) {
      remember.entries().forEach(store::append);
    } else if (this instanceof SaveSettings save) {
      store.save(save.settings());
    } else if (this instanceof SaveGame save) {
      store.saveGame(save.before(), save.after());
    } else if (this instanceof RemoveGame remove) {
      store.removeGame(remove.text());
    }
  }
}
