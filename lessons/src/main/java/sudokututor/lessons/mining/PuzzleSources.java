package sudokututor.lessons.mining;

import java.util.Optional;
import sudokututor.core.deduce.TechniqueId;

/** The techniques that chance alone hardly ever calls for, each with its own source of puzzles. */
final class PuzzleSources {
  private PuzzleSources() {}

  /** A fresh source for the technique; none if random puzzles serve it well enough. */
  static Optional<PuzzleSource> of(TechniqueId id) {
    return Optional.ofNullable(
        switch (id.value()) {
          case "fireworks" -> new AnnealingSource(id, RareLayouts::fireworks);
          case "sk-loop" -> new AnnealingSource(id, RareLayouts::skLoop);
          case "exocet" -> new AnnealingSource(id, RareLayouts::exocet);
          case "tridagon" -> new AnnealingSource(id, RareLayouts::tridagon);

          default -> null;
        });
  }
}
