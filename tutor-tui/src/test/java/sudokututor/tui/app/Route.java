package sudokututor.tui.app;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import sudokututor.core.explain.Message;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.drill.TechniqueRound;
import sudokututor.lessons.progress.ProgressReport;
import sudokututor.tui.screen.coach.Games;
import sudokututor.tui.screen.home.Practice;
import sudokututor.tui.screen.home.ProfileMenu;
import sudokututor.tui.screen.session.Lessons;
import sudokututor.tui.store.Profile;
import sudokututor.tui.testing.Window;
import sudokututor.tui.widget.MenuScreen;

/**
 * A way from the home screen to one of the others.
 *
 * @param name the screen's class or, for a list or a text, its title's key
 */
record Route(String name, UnaryOperator<Window> steps) {
  static final String PUZZLE =
      "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

  private static final String ONE_CELL_LEFT = "0234341221434321";

  /** Every screen has at least one. */
  static List<Route> all() {
    return Stream.concat(fromTheHomeScreen().stream(), fromAPuzzle().stream()).toList();
  }

  private static List<Route> fromTheHomeScreen() {
    return List.of(
        new Route("HomeScreen", window -> window),
        choosing("drill.choose", "home.practise"),
        new Route("drill.name", window -> choose(window, "home.practise").type("\n")),
        choosing("home.play", "home.play"),
        choosing("home.progress", "home.progress"),
        choosing("home.settings", "home.settings"),
        choosing("guide.title", "home.help"),
        choosing("BoardEntryScreen", "home.enter"),
        new Route("RowEntryScreen", window -> choose(window, "home.enter").type("\t")),
        new Route(
            "BoardEntryScreen",
            window -> choose(window, "home.enter").type("5").press(Event.Key.ESCAPE)),
        new Route("profile.title", window -> window.open(context -> ProfileMenu.screen().stay())),
        new Route(
            "NameScreen",
            window -> window.open(context -> ProfileMenu.screen().stay()).type("kk\n")),
        new Route(
            "profile.table",
            window -> window.open(context -> ProfileMenu.screen().stay()).type("k\n")),
        new Route("games.title", Route::allGames),
        new Route("games.remove", window -> allGames(window).type("k\n")),
        new Route("games.remove.ask", window -> allGames(window).type("k\n\n")),
        choosing("SessionScreen", "drill.mixed"),
        lesson("candidates"),
        lesson("depth-first-search"),
        new Route(
            "SessionScreen",
            window ->
                window.open(context -> Lessons.open(any(Course.path(), context).id(), context))),
        new Route(
            "SessionScreen",
            window ->
                window.open(
                    context ->
                        Practice.open(
                            new TechniqueRound(
                                any(ProgressReport.techniques(), context), 3, Optional.empty()),
                            context))));
  }

  private static List<Route> fromAPuzzle() {
    return List.of(
        new Route(
            "NextStepScreen",
            window -> choose(window, "home.enter").press(new Event.Pasted(PUZZLE))),
        pasting("SessionScreen", "1100000000000000", ""),
        pasting("SessionScreen", PUZZLE, "llw1v"),
        pasting("SessionScreen", PUZZLE, ""),
        pasting("session.commands", PUZZLE, "o"),
        pasting("session.glossary", PUZZLE, "G"),
        pasting("SessionScreen", PUZZLE, "Lll1j2"),
        pasting("SessionScreen", PUZZLE, "Wll1"),
        pasting("coach.steps", PUZZLE, "e"),
        pasting("coach.export", PUZZLE, "s"),
        pasting("review.summary", ONE_CELL_LEFT, "1\n"),
        pasting("review.title", "1234341221434321", "\n"),
        pasting("puzzle.choose", PUZZLE + " first\n" + ONE_CELL_LEFT + "\n" + PUZZLE + "1", ""),
        pasting("puzzle.unreadable", "123", ""),
        new Route(
            "screen.warning",
            window -> {
              Message warning = Message.of("lesson.about").text("summary", "full ".repeat(400));
              return window.open(
                  context ->
                      TextScreen.ofMessages(Message.of("screen.warning"), List.of(warning)).stay());
            }));
  }

  /** A learner with no saved game, which a second visit would otherwise resume. */
  private static Window afresh(Window window) {
    return window.open(
        context ->
            Transition.CLOSE.with(
                new Effect.SwitchProfile(
                    new Profile("Learner " + context.stored().profiles().size()))));
  }

  private static Window allGames(Window window) {
    String game = "puzzle " + ONE_CELL_LEFT + "\nplace r1c1=1\n";
    return afresh(window)
        .open(context -> Games.menu().stay().with(new Effect.SaveGame("", game)))
        .type("\n");
  }

  static String nameOf(Screen screen) {
    if (screen instanceof MenuScreen menu) {
      return menu.title().key();
    }
    return screen instanceof TextScreen text
        ? text.title().key()
        : screen.getClass().getSimpleName();
  }

  private static Route choosing(String name, String item) {
    return new Route(name, window -> choose(window, item));
  }

  private static Window choose(Window window, String item) {
    return window.click(" " + window.app().words().say(item), false);
  }

  private static Route lesson(String id) {
    return new Route("SessionScreen", window -> window.open(context -> Lessons.open(id, context)));
  }

  private static Route pasting(String name, String text, String keys) {
    return new Route(name, window -> afresh(window).press(new Event.Pasted(text)).type(keys));
  }

  private static <T> T any(List<T> choices, Context context) {
    return choices.get(Math.floorMod(context.seed(), choices.size()));
  }
}
