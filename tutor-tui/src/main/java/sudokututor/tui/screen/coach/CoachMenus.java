package sudokututor.tui.screen.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudokututor.core.deduce.Step;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Statements;
import sudokututor.core.grid.Board;
import sudokututor.lessons.coach.Coach;
import sudokututor.lessons.coach.Review;
import sudokututor.lessons.dialogue.Scene;
import sudokututor.lessons.dialogue.Tone;
import sudokututor.lessons.dialogue.Tour;
import sudokututor.lessons.game.Exports;
import sudokututor.tui.app.Context;
import sudokututor.tui.app.Screen;
import sudokututor.tui.app.TextScreen;
import sudokututor.tui.app.Transition;
import sudokututor.tui.screen.session.SessionScreen;
import sudokututor.tui.view.Line;
import sudokututor.tui.view.Palette;
import sudokututor.tui.widget.Menu;
import sudokututor.tui.widget.MenuScreen;

/** The screens that open from the coach's board. */
final class CoachMenus {
  private CoachMenus() {}

  static Screen commands(CoachScreen screen) {
    return MenuScreen.popup(
        Message.of("coach.commands"),
        screen,
        context ->
            new Menu<>(
                Stream.of(CoachCommand.values())
                    .filter(command -> command != CoachCommand.MORE)
                    .map(
                        command ->
                            new Menu.Item<>(
                                "",
                                Line.of(command.keyName(), Palette.KEY)
                                    .padded(5)
                                    .plus(context.say(command.label(context.settings()))),
                                new MenuScreen.Choice(
                                    Message.of("coach.commands.about"),
                                    now -> command.run(screen, now))))
                    .toList()));
  }

  /** The last comment's argument, a slide at a time. */
  static Transition walk(CoachScreen screen) {
    List<List<Scene>> stops =
        screen.coach().comment().walkthrough().stream()
            .map(slide -> List.of(Scene.of(slide)))
            .toList();
    return stops.isEmpty()
        ? screen.stay()
        : screen.open(SessionScreen.of(Tour.of(Message.of("coach.walk"), stops)));
  }

  /** Every step in the position under its technique's name. Choosing one shows it on the board. */
  static Transition steps(CoachScreen screen, Context context) {
    Coach coach = screen.coach();
    List<Menu.Item<MenuScreen.Choice>> items = new ArrayList<>();
    for (Step step : coach.everyStep()) {
      items.add(
          new Menu.Item<>(
              context.say(
                  Message.of("coach.steps.heading").with("technique", step.technique().name())),
              Line.of(context.say(Statements.clause(step.conclusions()))),
              new MenuScreen.Choice(
                  step.explain().reasoning().get(0).message(),
                  now -> screen.to(coach.showing(step), screen.desk().holding(Tool.PEN), now))));
    }
    if (items.isEmpty()) {
      return CoachCommand.HINT.run(screen, context);
    }
    Menu<MenuScreen.Choice> menu = new Menu<>(items);
    return MenuScreen.popup(
            Message.of("coach.steps").count("count", items.size()), screen, now -> menu)
        .stay();
  }

  static Screen review(Review review) {
    if (review.items().isEmpty()) {
      return TextScreen.ofMessages(Message.of("review.title"), List.of(Message.of("review.empty")));
    }
    return MenuScreen.of(
        review.summary(),
        context ->
            new Menu<>(
                review.items().stream()
                    .map(
                        item ->
                            new Menu.Item<>(
                                "",
                                badge(item.grade()).plus(context.say(item.summary())),
                                new MenuScreen.Choice(
                                    Message.of("review.about." + item.grade().id()),
                                    now ->
                                        SessionScreen.of(
                                                Tour.of(
                                                    Message.of("review.title"),
                                                    List.of(item.scenes())))
                                            .stay())))
                    .toList()));
  }

  /** The position as text to copy. Long lines are broken at the window's edge and nowhere else. */
  static Screen export(Board board) {
    return TextScreen.of(
        Message.of("coach.export"),
        context -> {
          List<Line> lines =
              new ArrayList<>(Line.of(context.say("coach.export.about")).wrapped(TextScreen.WIDTH));
          for (String text : Exports.of(board)) {
            lines.add(Line.EMPTY);
            text.lines().forEach(line -> lines.addAll(broken(line)));
          }
          return lines;
        });
  }

  private static List<Line> broken(String line) {
    return IntStream.iterate(0, from -> from < line.length(), from -> from + TextScreen.WIDTH)
        .mapToObj(from -> Line.of(line).slice(from, from + TextScreen.WIDTH))
        .toList();
  }

  private static Line badge(Review.Grade grade) {
    return Palette.badge(
        switch (grade) {
          case STEP -> Tone.RIGHT;
          case HINTED -> Tone.HINT;
          case LEAP -> Tone.PARTLY;
          case WRONG -> Tone.WRONG;
        });
  }
}
