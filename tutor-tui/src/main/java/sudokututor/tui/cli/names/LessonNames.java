package sudokututor.tui.cli.names;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudokututor.core.explain.Message;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.course.Cover;
import sudokututor.lessons.course.Listing;
import sudokututor.lessons.language.Language;
import sudokututor.lessons.session.CourseSession;
import sudokututor.tui.cli.invocation.Refusal;
import sudokututor.tui.cli.invocation.Usage;

/**
 * Finds what learn opens by its id or, for a lesson, by its number, title or any technique's name.
 */
public final class LessonNames {
  private LessonNames() {}

  public static List<String> ids() {
    return Stream.concat(
            Course.path().stream().map(Listing::id),
            Stream.of(CourseSession.PLACEMENT, CourseSession.TODAY))
        .toList();
  }

  /**
   * Case, accents, spaces and hyphens do not matter.
   *
   * @throws Refusal with suggestions, if no lesson has that name
   */
  public static String resolve(String typed) {
    List<String> lessons = Course.numbered();
    if (typed.matches("[0-9]{1,9}")) {
      int number = Integer.parseInt(typed);
      if (number < 1 || number > lessons.size()) {
        throw new Refusal(Message.of("usage.lesson-number").count("last", lessons.size()));
      }
      return lessons.get(number - 1);
    }
    return Optional.of(typed)
        .filter(ids()::contains)
        .or(() -> names().find(typed))
        .orElseThrow(() -> unknown(typed));
  }

  private static Names names() {
    Names names = new Names(ids());
    for (Listing lesson : Course.listings()) {
      lesson.teaches().forEach(technique -> names.add(technique.value(), lesson.id()));
      for (Language language : Language.values()) {
        names.add(Cover.of(lesson.id(), language).title(), lesson.id());
      }
    }
    TechniqueNames.forEachName(
        (name, technique) -> Course.lessonOf(technique).ifPresent(id -> names.add(name, id)));
    return names;
  }

  private static Refusal unknown(String typed) {
    List<String> near = names().near(typed);
    Message unknown =
        Message.of(near.isEmpty() ? "screen.no-lesson.how" : "screen.no-lesson")
            .text("name", Usage.quote(typed))
            .count("last", Course.numbered().size());
    return new Refusal(Usage.suggesting(unknown, near));
  }
}
