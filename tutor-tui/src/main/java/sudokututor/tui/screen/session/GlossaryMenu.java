package sudokututor.tui.screen.session;

import sudokututor.core.explain.Message;
import sudokututor.core.question.Glossary;
import sudokututor.lessons.course.Course;
import sudokututor.tui.app.Context;
import sudokututor.tui.app.Screen;
import sudokututor.tui.app.Transition;
import sudokututor.tui.view.Line;
import sudokututor.tui.widget.Menu;
import sudokututor.tui.widget.MenuScreen;

/** The glossary as a list to browse. A technique opens its lesson. */
public final class GlossaryMenu {
  private GlossaryMenu() {}

  public static Screen screen() {
    return MenuScreen.of(
        Message.of("session.glossary"),
        context ->
            new Menu<>(
                Glossary.sorted(context.words()).stream()
                    .map(
                        entry ->
                            new Menu.Item<>(
                                "",
                                Line.of(context.say(entry.name())),
                                new MenuScreen.Choice(entry.inFull(), now -> open(entry, now))))
                    .toList()));
  }

  private static Transition open(Glossary.Entry entry, Context context) {
    return entry
        .technique()
        .flatMap(Course::lessonOf)
        .flatMap(Course::find)
        .map(lesson -> Lessons.aside(lesson, context))
        .orElse(Transition.CLOSE);
  }
}
