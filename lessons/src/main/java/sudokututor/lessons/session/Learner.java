package sudokututor.lessons.session;

import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;
import sudokututor.lessons.game.SavedGame;
import sudokututor.lessons.language.Language;
import sudokututor.lessons.progress.Progress;

/** What a session may know of the learner and the world at one moment. */
public record Learner(
    Progress progress,
    Language language,
    Assistance assistance,
    Supplier<List<SavedGame>> games,
    Instant now) {
  /** What the coach does without being asked. */
  public record Assistance(boolean automaticMarks, boolean flagsMistakes) {}
}
