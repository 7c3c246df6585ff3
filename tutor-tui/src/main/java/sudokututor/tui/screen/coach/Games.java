package sudokututor.tui.screen.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import sudokututor.core.explain.Message;
import sudokututor.core.generate.SmallPuzzles;
import sudokututor.core.grid.Geometry;
import sudokututor.core.rate.Level;
import sudokututor.lessons.bank.DrillBank;
import sudokututor.lessons.bank.PuzzleMaker;
import sudokututor.lessons.dialogue.Command;
import sudokututor.lessons.game.Game;
import sudokututor.lessons.session.Session;
import sudokututor.tui.app.Context;
import sudokututor.tui.app.Effect;
import sudokututor.tui.app.Screen;
import sudokututor.tui.app.Transition;
import sudokututor.tui.screen.entry.BoardEntryScreen;
import sudokututor.tui.screen.session.SessionScreen;
import sudokututor.tui.view.Line;
import sudokututor.tui.widget.Menu;
import sudokututor.tui.widget.MenuScreen;

/** The ways to begin a game with the coach: resume one, take a new one, or bring one. */
public final class Games {
  private static final int MOST_RECENT = 3;

  private Games() {}

  public static Screen menu() {
    return MenuScreen.of(Message.of("home.play"), Games::items);
  }

  private static Menu<MenuScreen.Choice> items(Context context) {
    List<Menu.Item<MenuScreen.Choice>> items = new ArrayList<>();
    List<GameList.Item> games = GameList.of(context.stored());
    games.stream()
        .filter(game -> !game.isFinished())
        .limit(MOST_RECENT)
        .forEach(game -> items.add(opening(game, context)));
    if (!games.isEmpty()) {
      Message all = Message.of("games.all").count("count", games.size());
      String heading =
          items.isEmpty() ? context.say("games.finished.heading") : items.get(0).heading();
      items.add(item(heading, all, Message.of("games.all.about"), now -> all().stay(), context));
    }
    for (Level level : Level.values()) {
      items.add(
          item(
              context.say("puzzle.new"),
              Message.of("puzzle.level").with("level", level.label()),
              Message.of("puzzle.level.about").with("level", level.description()),
              now ->
                  SessionScreen.play(
                      Game.of(
                          new PuzzleMaker(DrillBank.shipped())
                              .puzzle(level, new Random(now.seed()))),
                      now),
              context));
    }
    for (Geometry small : List.of(Geometry.FOUR, Geometry.SIX)) {
      items.add(
          item(
              context.say("puzzle.new"),
              Message.of("puzzle.small").count("size", small.size()),
              Message.of("puzzle.small.about").count("size", small.size()),
              now ->
                  SessionScreen.play(
                      Game.of(SmallPuzzles.make(small, Level.BEGINNER, new Random(now.seed()))),
                      now),
              context));
    }
    items.add(
        item(
            context.say("puzzle.own"),
            Message.of("puzzle.bring"),
            Message.of("puzzle.bring.about"),
            now -> BoardEntryScreen.START.stay(),
            context));
    return new Menu<>(items);
  }

  private static Screen all() {
    return MenuScreen.of(
        Message.of("games.title"),
        context -> {
          List<Menu.Item<MenuScreen.Choice>> items = new ArrayList<>();
          GameList.of(context.stored()).forEach(game -> items.add(opening(game, context)));
          items.add(
              item(
                  context.say("games.more"),
                  Message.of("games.remove"),
                  Message.of("games.remove.about"),
                  Games::chooseRemoval,
                  context));
          return new Menu<>(items);
        });
  }

  /** An unfinished game opens where it was left, and a finished one at its review. */
  private static Menu.Item<MenuScreen.Choice> opening(GameList.Item game, Context context) {
    Function<Context, Transition> open =
        now ->
            game.game()
                .map(read -> Session.resuming(read, now.learner()))
                .map(SessionScreen::of)
                .map(
                    screen ->
                        game.isFinished() ? screen.act(Command.Verb.REVIEW, now) : screen.stay())
                .orElse(Transition.CLOSE);
    return listed(game, open, context);
  }

  private static Transition chooseRemoval(Context context) {
    List<GameList.Item> games = GameList.of(context.stored());
    if (games.isEmpty()) {
      return Transition.CLOSE;
    }
    return MenuScreen.once(
            Message.of("games.remove"),
            now ->
                new Menu<>(
                    games.stream()
                        .map(game -> listed(game, later -> confirming(game), now))
                        .toList()))
        .stay();
  }

  private static Transition confirming(GameList.Item game) {
    Transition remove = Transition.CLOSE.with(new Effect.RemoveGame(game.saved().text()));
    return MenuScreen.once(
            Message.of("games.remove.ask"),
            context ->
                new Menu<>(
                    List.of(
                        item(
                            "",
                            Message.of("games.remove.no"),
                            game.label(),
                            now -> Transition.CLOSE,
                            context),
                        item(
                            "",
                            Message.of("games.remove.yes"),
                            game.label(),
                            now -> remove,
                            context))))
        .stay();
  }

  private static Menu.Item<MenuScreen.Choice> listed(
      GameList.Item game, Function<Context, Transition> action, Context context) {
    String heading =
        context.say(game.isFinished() ? "games.finished.heading" : "games.unfinished.heading");
    return item(heading, game.label(), game.about(), action, context);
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
