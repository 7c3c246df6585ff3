package sudokututor.tui.screen.session;

import sudokututor.lessons.course.Listing;
import sudokututor.lessons.session.CourseSession;
import sudokututor.tui.app.Context;
import sudokututor.tui.app.Transition;

/** Opens the items of the course on screen. */
public final class Lessons {
  private Lessons() {}

  /** The item with this id, where the learner had left it. */
  public static Transition open(String id, Context context) {
    return show(CourseSession.open(id, context.learner(), context.seed()));
  }

  /** A lesson that is looked up from somewhere, and returns there. */
  static Transition aside(Listing lesson, Context context) {
    return show(CourseSession.aside(lesson, context.learner()));
  }

  private static Transition show(CourseSession opened) {
    return SessionScreen.of(opened.session()).stay().remembering(opened.entries());
  }
}
