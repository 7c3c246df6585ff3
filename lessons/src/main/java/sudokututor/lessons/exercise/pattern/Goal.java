package sudokututor.lessons.exercise.pattern;

import java.util.Optional;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Technique;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Message;

/**
 * What a {@link FindTask} asks for, and how much it gives away.
 *
 * @param lookAlike what resembles the pattern in a position that has none
 */
public record Goal(Technique technique, Framing framing, Optional<Citation> lookAlike) {
  /** How the question is put. */
  public enum Framing {
    /** The technique is named, and the first hint comes free. */
    GUIDED,
    NAMED,
    /** The technique is named, but it may not be there. */
    IF_ANY,
    /** The learner must work out the technique too. */
    UNNAMED
  }

  public static Goal of(Technique technique, Framing framing) {
    return new Goal(technique, framing, Optional.empty());
  }

  TechniqueId id() {
    return technique.id();
  }

  boolean isNamed() {
    return framing != Framing.UNNAMED;
  }

  Message say(String part) {
    return Message.of("find." + part)
        .with("technique", id().withArticle())
        .with("name", id().name());
  }
}
