package sudokututor.core.technique.complexfish;

import java.util.List;
import sudokututor.core.deduce.Technique;
import sudokututor.core.deduce.TechniqueId;

/** The techniques of this family. */
public final class ComplexFish {
  private ComplexFish() {}

  public static List<Technique> all() {
    return List.of(
        finned("finned-x-wing", 2, false),
        finned("sashimi-x-wing", 2, true),
        finned("finned-swordfish", 3, false),
        finned("sashimi-swordfish", 3, true),
        finned("finned-jellyfish", 4, false),
        finned("sashimi-jellyfish", 4, true),
        new HouseFish(new TechniqueId("franken-fish"), FishShape.Form.FRANKEN),
        new HouseFish(new TechniqueId("mutant-fish"), FishShape.Form.MUTANT),
        new KrakenFish(new TechniqueId("kraken-fish")),
        new PatternOverlay(new TechniqueId("pattern-overlay")));
  }

  private static Technique finned(String name, int size, boolean sashimi) {
    return new FinnedFish(new TechniqueId(name), size, sashimi);
  }
}
