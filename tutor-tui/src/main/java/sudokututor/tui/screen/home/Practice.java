package sudokututor.tui.screen.home;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Wording;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.drill.DrillRun;
import sudokututor.lessons.progress.ProgressReport;
import sudokututor.lessons.progress.Skill;
import sudokututor.tui.app.Context;
import sudokututor.tui.app.Screen;
import sudokututor.tui.app.Transition;
import sudokututor.tui.screen.session.SessionScreen;
import sudokututor.tui.view.Line;
import sudokututor.tui.view.Style;
import sudokututor.tui.widget.Menu;
import sudokututor.tui.widget.MenuScreen;

/** Opens drills on screen. */
public final class Practice {
  private static final int NAME_WIDTH = 38;

  private Practice() {}

  /** Drills on one technique or, without one, a mixed review. */
  public static Transition open(Optional<TechniqueId> technique, Context context) {
    return SessionScreen.of(
            DrillRun.of(technique, context.progress(), context.seed(), context.now()))
        .stay();
  }

  /** The techniques in the order in which the course teaches them. */
  static Screen menu() {
    return MenuScreen.of(
        Message.of("drill.choose"),
        context -> {
          List<Menu.Item<MenuScreen.Choice>> items = new ArrayList<>();
          for (Course.Listing lesson : Course.listings()) {
            for (TechniqueId technique : lesson.teaches()) {
              items.add(
                  new Menu.Item<>(
                      context.say(lesson.chapterName()),
                      label(technique, context),
                      choice(technique)));
            }
          }
          return new Menu<>(items);
        });
  }

  private static Line label(TechniqueId technique, Context context) {
    Skill skill = context.progress().skill(technique);
    return Line.of(context.say(Message.of("drill.name").with("technique", technique.name())))
        .padded(NAME_WIDTH)
        .plus(ProgressPage.withBars(ProgressReport.bar(skill.mastery())))
        .plus(skill.isDue(context.now()) ? "  " + context.say("drill.due") : "", Style.BOLD);
  }

  private static MenuScreen.Choice choice(TechniqueId technique) {
    Message about =
        Message.of("drill.about")
            .with("technique", technique.name())
            .with("definition", technique.definition())
            .text("english", Wording.english().say(technique.name()));
    return new MenuScreen.Choice(about, context -> open(Optional.of(technique), context));
  }
}
