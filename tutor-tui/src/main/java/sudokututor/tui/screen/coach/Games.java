package sudokututor.tui.screen.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import sudokututor.core.explain.Message;
import sudokututor.core.rate.Level;
import sudokututor.lessons.bank.DrillBank;
import sudokututor.lessons.bank.PuzzleMaker;
import sudokututor.lessons.game.GameText;
import sudokututor.lessons.session.Session;
import sudokututor.tui.app.Context;
import sudokututor.tui.app.Effect;
import sudokututor.tui.app.Screen;
import sudokututor.tui.app.Transition;
import sudokututor.tui.screen.puzzle.EntryScreen;
import sudokututor.tui.screen.session.SessionScreen;
import sudokututor.tui.view.Line;
import sudokututor.tui.widget.Menu;
import sudokututor.tui.widget.MenuScreen;

/** The ways to begin a game with the coach: resume one, take a new one, or bring one. */
public final class Games {
  private Games() {}

  public static Screen menu() {
    return MenuScreen.of(
        Message.of("home.play"),
        context -> {
          List<Menu.Item<MenuScreen.Choice>> items = new ArrayList<>();
          if (context.savedGame().get().isPresent()) {
            items.add(
                item(
                    "",
                    Message.of("puzzle.resume"),
                    Message.of("puzzle.resume.about"),
                    Games::resume,
                    context));
          }
          for (Level level : Level.values()) {
            Function<Context, Transition> fresh =
                now ->
                    SessionScreen.play(
                        new PuzzleMaker(DrillBank.shipped()).puzzle(level, new Random(now.seed())),
                        now);
            items.add(
                item(
                    context.say("puzzle.new"),
                    Message.of("puzzle.level").with("level", level.label()),
                    Message.of("puzzle.level.about").with("level", level.description()),
                    fresh,
                    context));
          }
          items.add(
              item(
                  context.say("puzzle.own"),
                  Message.of("puzzle.bring"),
                  Message.of("puzzle.bring.about"),
                  now -> EntryScreen.of(SessionScreen::play).stay(),
                  context));
          return new Menu<>(items);
        });
  }

  private static Transition resume(Context context) {
    return context
        .savedGame()
        .get()
        .flatMap(GameText::read)
        .map(game -> SessionScreen.of(Session.of(game, context.learner())).stay())
        .orElse(Transition.CLOSE.with(new Effect.KeepUnreadableGame()));
  }

  private static Menu.Item<MenuScreen.Choice> item(
      String heading,
      Message label,
      Message about,
      Function<Context, Transition> action,
      Context context) {
    return new Menu.Item<>(
        heading, Line.of(context.say(label)), new MenuScreen.Choice(about, action));
  }
}
