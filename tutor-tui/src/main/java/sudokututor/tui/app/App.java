package sudokututor.tui.app;

import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Wording;
import sudokututor.lessons.language.Language;
import sudokututor.tui.store.Settings;
import sudokututor.tui.store.Store;
import sudokututor.tui.view.Appearance;
import sudokututor.tui.view.Area;
import sudokututor.tui.view.BoardChoice;
import sudokututor.tui.view.Canvas;
import sudokututor.tui.view.Line;
import sudokututor.tui.view.Size;

/** The stack of open screens, and the only place where their effects are carried out. */
public final class App {
  private final Clock clock;
  private final RandomGenerator random;
  private final List<Screen> stack = new ArrayList<>();
  private final Set<String> printOnExit = new LinkedHashSet<>();
  private Store store;
  private Language language;
  private Wording words;
  private Appearance painted = Appearance.FULL;

  public App(Store store, Clock clock, RandomGenerator random, Language language) {
    this.store = store;
    this.clock = clock;
    this.random = random;
    this.language = language;
    this.words = language.wording();
  }

  public Context context(Size size) {
    return new Context(
        size,
        painted,
        language,
        words,
        store.progress(),
        store.settings(),
        store,
        clock.instant(),
        random.nextLong());
  }

  public boolean isRunning() {
    return !stack.isEmpty();
  }

  public Screen top() {
    return stack.get(stack.size() - 1);
  }

  /** Replaces the top screen, if there is one, as the transition says. */
  public void apply(Transition transition) {
    if (isRunning()) {
      stack.remove(stack.size() - 1);
    }
    stack.addAll(transition.screens());
    for (Effect effect : transition.effects()) {
      if (effect instanceof Effect.SaveSettings save
          && !save.settings().language().equals(store.settings().language())) {
        language = save.settings().language().orElse(language);
        words = language.wording();
      }
      if (effect instanceof Effect.SwitchProfile change) {
        store = store.of(change.profile());
        store.enrol();
        language = store.settings().language().orElse(language);
        words = language.wording();
      }
      if (effect instanceof Effect.PrintOnExit print) {
        printOnExit.addAll(print.texts());
      }
      effect.applyTo(store);
    }
    if (transition.effects().contains(new Effect.Quit())) {
      stack.clear();
    }
    List<Message> warnings = isRunning() ? store.takeWarnings() : List.of();
    if (!warnings.isEmpty()) {
      stack.add(TextScreen.ofMessages(Message.of("screen.warning"), warnings));
    }
  }

  public List<String> printOnExit() {
    return List.copyOf(printOnExit);
  }

  public Canvas draw(Size size, Appearance appearance) {
    painted = appearance;
    Canvas canvas = new Canvas(size, appearance);
    if (size.holds(Size.MINIMUM)) {
      top().draw(canvas, context(size));
    } else {
      Message tooSmall =
          Message.of("screen.too-small")
              .count("columns", size.columns())
              .count("rows", size.rows())
              .count("wide", Size.MINIMUM.columns())
              .count("tall", Size.MINIMUM.rows());
      canvas.put(
          new Area(0, 0, size.columns(), size.rows()),
          Line.of(words.say(tooSmall)).wrapped(Math.max(1, size.columns())));
    }
    return canvas;
  }

  /** How the learner has chosen to have the screens painted. */
  public Appearance appearance() {
    Settings settings = store.settings();
    return new Appearance(
        settings.isOn(Settings.Switch.COLOUR), settings.isOn(Settings.Switch.ASCII));
  }

  BoardChoice boardChoice() {
    return store.settings().board();
  }

  Wording words() {
    return words;
  }
}
