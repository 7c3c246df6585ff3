package sudokututor.tui.screen.home;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Message;
import sudokututor.core.format.Printable;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.course.Listing;
import sudokututor.lessons.drill.DrillRun;
import sudokututor.lessons.drill.MixedReview;
import sudokututor.lessons.drill.TechniqueRound;
import sudokututor.lessons.language.Language;
import sudokututor.lessons.progress.Progress;
import sudokututor.lessons.session.CourseSession;
import sudokututor.tui.app.Context;
import sudokututor.tui.app.Effect;
import sudokututor.tui.app.Transition;
import sudokututor.tui.screen.coach.Games;
import sudokututor.tui.screen.entry.BoardEntryScreen;
import sudokututor.tui.screen.help.Help;
import sudokututor.tui.screen.session.Lessons;
import sudokututor.tui.view.Line;
import sudokututor.tui.view.Palette;
import sudokututor.tui.widget.Menu;
import sudokututor.tui.widget.MenuScreen;

/** What the home screen offers, given the learner's progress. */
final class HomeMenus {
  private static final int LONGEST_NAME = 20;

  private HomeMenus() {}

  /** The sentence that says what to do next. */
  static Message headline(Context context) {
    Progress progress = context.progress();
    Optional<Listing> next = Course.next(progress);
    if (isReviewNext(context)) {
      List<TechniqueId> due = DrillRun.due(progress, context.now());
      return Message.of("home.review").count("count", due.size());
    }
    if (next.isEmpty()) {
      return Message.of("home.all-done");
    }
    boolean begun = progress.pageReached(next.get().id()).isPresent();
    String key =
        progress.lastLesson().isEmpty() ? "home.welcome" : begun ? "home.resume" : "home.next";
    return Message.of(key).text("lesson", next.get().title(context.language()));
  }

  static Menu<MenuScreen.Choice> actions(Context context) {
    List<Menu.Item<MenuScreen.Choice>> items = new ArrayList<>();
    Course.next(context.progress())
        .ifPresent(
            next -> {
              String label =
                  context.say(
                      context.progress().lastLesson().isEmpty() ? "home.start" : "home.continue");
              items.add(
                  new Menu.Item<>(
                      context.say("home.actions"), Line.of(label), lesson(next, context)));
            });
    MenuScreen.Choice review =
        new MenuScreen.Choice(
            Message.of("drill.mixed.about"),
            now -> Practice.open(new MixedReview(TechniqueRound.USUAL_LENGTH, false), now));
    // Someone new has nothing to review, and may not need to start at the beginning.
    boolean isNew = Course.studied(context.progress()).isEmpty();
    items.add(
        isReviewNext(context) ? 0 : items.size(),
        opening(
            isNew && !isReviewNext(context) ? CourseSession.PLACEMENT : CourseSession.TODAY,
            context));
    items.add(
        new Menu.Item<>(context.say("home.actions"), Line.of(context.say("drill.mixed")), review));
    items.add(action("practise", context, now -> Practice.menu().stay()));
    items.add(action("play", context, now -> Games.menu().stay()));
    items.add(action("enter", context, now -> BoardEntryScreen.START.stay()));
    items.add(action("progress", context, now -> ProgressPage.screen().stay()));
    items.add(
        action(
            "language",
            context,
            now ->
                Transition.CLOSE.with(
                    new Effect.SaveSettings(now.settings().withLanguage(after(now.language()))))));
    items.add(
        new Menu.Item<>(
            context.say("home.actions"),
            Line.of(
                context.say(
                    Message.of("profile.home")
                        .text(
                            "name",
                            Printable.excerpt(
                                context.say(context.stored().profile().label()), LONGEST_NAME)))),
            new MenuScreen.Choice(
                Message.of("profile.home.about"), now -> ProfileMenu.screen().stay())));
    items.add(action("settings", context, now -> Preferences.menu().stay()));
    items.add(action("help", context, now -> Transition.to(Help.on("lessons", "answering"))));
    items.add(action("quit", context, now -> Transition.QUIT));
    return new Menu<>(items);
  }

  static Menu<MenuScreen.Choice> course(Context context) {
    List<Menu.Item<MenuScreen.Choice>> items = new ArrayList<>();
    for (Listing listing : Course.path()) {
      boolean begun = context.progress().pageReached(listing.id()).isPresent();
      Line tick =
          listing.isDone(context.progress())
              ? Line.of("✓", Palette.GOOD)
              : Line.of(begun ? "…" : " ", Palette.KEY);
      Line label = tick.plus(" " + listing.title(context.language()));
      items.add(
          new Menu.Item<>(
              context.say(listing.chapter().heading()), label, lesson(listing, context)));
    }
    return new Menu<>(items);
  }

  /** A lesson that is half done comes before any review. */
  private static boolean isReviewNext(Context context) {
    boolean midLesson =
        context.progress().lastLesson().flatMap(context.progress()::pageReached).isPresent();
    return !midLesson && !DrillRun.due(context.progress(), context.now()).isEmpty();
  }

  private static MenuScreen.Choice lesson(Listing listing, Context context) {
    return new MenuScreen.Choice(
        () -> listing.about(context.language()), now -> Lessons.open(listing.id(), now));
  }

  private static Menu.Item<MenuScreen.Choice> opening(String id, Context context) {
    return new Menu.Item<>(
        context.say("home.actions"),
        Line.of(context.say("course." + id)),
        new MenuScreen.Choice(Message.of("course." + id + ".about"), now -> Lessons.open(id, now)));
  }

  private static Language after(Language language) {
    List<Language> all = List.of(Language.values());
    return all.get((all.indexOf(language) + 1) % all.size());
  }

  private static Menu.Item<MenuScreen.Choice> action(
      String name, Context context, Function<Context, Transition> action) {
    return new Menu.Item<>(
        context.say("home.actions"),
        Line.of(context.say("home." + name)),
        new MenuScreen.Choice(Message.of("home." + name + ".about"), action));
  }
}
