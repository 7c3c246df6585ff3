package sudokututor.lessons.course;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import sudokututor.lessons.language.Language;

/** Loads each lesson once, since loading solves its exercises, and some take seconds. */
final class LoadedLessons {
  private static final Map<String, Lesson> LOADED = new ConcurrentHashMap<>();

  private LoadedLessons() {}

  static Lesson load(String id, Language language) {
    return LOADED.computeIfAbsent(
        language.code() + "/" + id, key -> Lesson.load(Course.find(id).orElseThrow(), language));
  }
}
