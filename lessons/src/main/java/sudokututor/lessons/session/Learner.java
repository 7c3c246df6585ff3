package sudokututor.lessons.session;

import java.time.Instant;
import sudokututor.lessons.language.Language;
import sudokututor.lessons.progress.Progress;

/** What a session may know of the learner and the world at one moment. */
public record Learner(Progress progress, Language language, Assistance assistance, Instant now) {
  /** What the coach does without being asked. */
  public record Assistance(boolean automaticMarks, boolean flagsMistakes) {}
}
