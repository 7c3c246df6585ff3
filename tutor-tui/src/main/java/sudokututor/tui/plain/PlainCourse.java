package sudokututor.tui.plain;

import java.util.List;
import java.util.Optional;
import sudokututor.core.explain.Message;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.course.Cover;
import sudokututor.lessons.course.Lesson;
import sudokututor.lessons.course.LessonRun;
import sudokututor.lessons.language.Language;
import sudokututor.lessons.session.Session;

/** The course as a dialogue. */
public record PlainCourse(Console console, Language language) {
  /** Runs the chosen lesson alone or, without one, every unfinished lesson in turn. */
  public void run(Optional<Course.Listing> chosen) {
    console.say(Message.of("plain.help"));
    console.print("");
    if (chosen.isPresent()) {
      teach(chosen.get());
      return;
    }
    listLessons();
    Optional<Course.Listing> next = Course.next(console.store().progress());
    while (next.isPresent() && teach(next.get())) {
      next = Course.next(console.store().progress());
    }
    if (next.isEmpty()) {
      console.say(Message.of("home.all-done"));
    }
  }

  private void listLessons() {
    for (Course.Listing listing : Course.listings()) {
      Message line =
          Message.of(
              console.store().progress().isFinished(listing.id())
                  ? "plain.lesson.done"
                  : "plain.lesson");
      console.say(
          line.count("number", Course.listings().indexOf(listing) + 1L)
              .text("title", Cover.of(listing.id(), language).title())
              .text("id", listing.id()));
    }
    console.print("");
  }

  private boolean teach(Course.Listing listing) {
    Lesson lesson = Lesson.load(listing, language);
    LessonRun run = LessonRun.resume(lesson, console.store().progress(), console.now());
    console.remember(List.of(run.bookmark(console.now())));
    console.say(listing.about(language));
    console.print("");
    boolean finished = new PlainSession(console).run(Session.of(run));
    if (finished) {
      console.say(Message.of("plain.finished").text("title", lesson.title()));
    }
    return finished;
  }
}
