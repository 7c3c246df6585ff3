package sudokututor.lessons.mining;

import java.util.Optional;

/** The techniques that chance alone hardly ever calls for, each with its own source of puzzles. */
final class PuzzleSources {
  private PuzzleSources() {}

  /** A fresh source for the technique; none if random puzzles serve it well enough. */
  static Optional<PuzzleSource> of(DrillRules rules) {
    return Optional.ofNullable(
        switch (rules.id().value()) {
          case "fireworks" -> new AnnealingSource(rules, RareLayouts::fireworks);
          case "sk-loop" -> new AnnealingSource(rules, RareLayouts::skLoop);
          case "exocet" -> new AnnealingSource(rules, RareLayouts::exocet);
          case "tridagon" -> new AnnealingSource(rules, RareLayouts::tridagon);

          default -> null;
        });
  }
}
