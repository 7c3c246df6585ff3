package sudokututor.tui.screen.session;

import java.util.List;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.course.Lesson;
import sudokututor.lessons.course.LessonRun;
import sudokututor.tui.app.Context;
import sudokututor.tui.app.Transition;

/** Opens lessons on screen. */
public final class Lessons {
  private Lessons() {}

  /** The lesson, at the page that the learner had reached. */
  public static Transition open(Course.Listing listing, Context context) {
    LessonRun run =
        LessonRun.resume(
            Lesson.load(listing, context.language()), context.progress(), context.now());
    return SessionScreen.of(run).stay().remembering(List.of(run.bookmark(context.now())));
  }
}
