package sudokututor.lessons.exercise;

import java.util.List;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Message;
import sudokututor.lessons.dialogue.Scene;
import sudokututor.lessons.dialogue.Tone;

/** Climbs a list of hints, one at a time, and stays on the last. */
public final class Hints {
  private Hints() {}

  /** The scene for the next hint, when {@code taken} have been given already. */
  public static Scene next(Scene base, List<Beat> hints, int taken) {
    int at = Math.min(taken, hints.size() - 1);
    return base.saying(
            Message.of("exercise.hint").count("at", at + 1L).count("total", hints.size()))
        .saying(hints.get(at))
        .toned(Tone.HINT);
  }
}
