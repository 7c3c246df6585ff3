package sudokututor.benchmarks;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Ladder;
import sudokututor.core.deduce.Step;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.deduce.Walk;
import sudokututor.core.generate.Generator;
import sudokututor.core.grid.Geometry;
import sudokututor.core.technique.Catalogue;

/**
 * How often generated puzzles need each technique, and how many cells must be seen together for it.
 * The course is ordered by this table.
 */
public final class TechniqueNeed {
  private TechniqueNeed() {}

  /** The one argument is the number of puzzles. */
  public static void main(String[] arguments) {
    int puzzles = Integer.parseInt(arguments[0]);
    Random random = new Random(1);
    Ladder ladder = Catalogue.full();
    Map<TechniqueId, DoubleSummaryStatistics> sizes = new HashMap<>();
    for (int made = 0; made < puzzles; made++) {
      Walk walk = ladder.climb(Generator.minimalPuzzle(Geometry.NINE, random));
      Set<TechniqueId> met = new HashSet<>();
      for (Step taken : walk.steps()) {
        TechniqueId id = taken.technique();
        if (met.add(id) && taken instanceof Deduction step) {
          sizes
              .computeIfAbsent(id, unused -> new DoubleSummaryStatistics())
              .accept(step.citation().cells().size());
        }
      }
    }
    System.out.println("| Technique | Needed by | Cells |\n|---|---|---|");
    for (TechniqueId id : ladder.only(sizes::containsKey).ids()) {
      DoubleSummaryStatistics size = sizes.getOrDefault(id, new DoubleSummaryStatistics());
      System.out.printf(
          Locale.ROOT,
          "| `%s` | %.2f%% | %.1f |%n",
          id,
          100.0 * size.getCount() / puzzles,
          size.getAverage());
    }
  }
}
