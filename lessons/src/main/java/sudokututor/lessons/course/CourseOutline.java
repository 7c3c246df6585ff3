package sudokututor.lessons.course;

import java.util.ArrayList;
import java.util.List;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Wording;
import sudokututor.lessons.language.Language;
import sudokututor.lessons.progress.Progress;

/** The path as lines of text, for the plain dialogue and the {@code course} command alike. */
public final class CourseOutline {
  private CourseOutline() {}

  public static List<String> lines(Progress progress, Language language) {
    Wording words = language.wording();
    List<String> numbered = Course.numbered();
    List<String> lines = new ArrayList<>();
    for (Chapter chapter : Course.chapters()) {
      lines.add(words.say(chapter.heading()));
      for (Listing item : Course.itemsOf(chapter)) {
        Message line =
            Message.of(numbered.contains(item.id()) ? "course.line.numbered" : "course.line")
                .count("number", numbered.indexOf(item.id()) + 1L)
                .text("title", item.title(language))
                .text("id", item.id());
        lines.add(
            "  "
                + words.say(
                    item.isDone(progress)
                        ? Message.of("course.line.done").with("line", line)
                        : line));
      }
    }
    return lines;
  }
}
