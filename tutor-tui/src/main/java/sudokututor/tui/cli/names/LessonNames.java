package sudokututor.tui.cli.names;

import java.util.List;
import sudokututor.core.explain.Message;
import sudokututor.lessons.course.Course;
import sudokututor.lessons.course.Cover;
import sudokututor.lessons.language.Language;
import sudokututor.tui.cli.invocation.Refusal;
import sudokututor.tui.cli.invocation.Usage;

/** Finds a lesson by its id, its number, its title, or any name of a technique that it teaches. */
public final class LessonNames {
  private LessonNames() {}

  public static List<String> ids() {
    return Course.listings().stream().map(Course.Listing::id).toList();
  }

  /**
   * Case, accents, spaces and hyphens do not matter.
   *
   * @throws Refusal with suggestions, if no lesson has that name
   */
  public static Course.Listing resolve(String typed) {
    List<String> lessons = Course.numbered();
    if (typed.matches("[0-9]{1,9}")) {
      int number = Integer.parseInt(typed);
      if (number < 1 || number > lessons.size()) {
        throw new Refusal(Message.of("usage.lesson-number").count("last", lessons.size()));
      }
      return Course.find(lessons.get(number - 1)).orElseThrow();
    }
    return Course.find(typed)
        .or(() -> names().find(typed).flatMap(Course::find))
        .orElseThrow(() -> unknown(typed));
  }

  private static Names names() {
    Names names = new Names(ids());
    for (Course.Listing lesson : Course.listings()) {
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
