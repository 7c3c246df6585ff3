package sudokututor.benchmarks;

import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Ladder;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.deduce.Walk;
import sudokututor.core.generate.Generator;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Geometry;
import sudokututor.core.technique.Catalogue;

/**
 * How often generated puzzles need each technique, and how hard it is to see where they do. The
 * course is ordered by this table.
 */
public final class TechniqueNeed {
  private TechniqueNeed() {}

  /** The one argument is the number of puzzles. */
  public static void main(String[] arguments) {
    int puzzles = Integer.parseInt(arguments[0]);
    Random random = new Random(1);
    Ladder ladder = Catalogue.full();
    Map<TechniqueId, DoubleSummaryStatistics> efforts = new HashMap<>();
    for (int made = 0; made < puzzles; made++) {
      Walk walk = ladder.climb(Generator.minimalPuzzle(Geometry.NINE, random));
      List<Board> boards = walk.boards();
      Set<TechniqueId> met = new HashSet<>();
      for (int at = 0; at < walk.steps().size(); at++) {
        TechniqueId id = walk.steps().get(at).technique();
        if (met.add(id)) {
          efforts
              .computeIfAbsent(id, unused -> new DoubleSummaryStatistics())
              .accept(effort(id, boards.get(at)));
        }
      }
    }
    System.out.println("| Technique | Needed by | Effort |\n|---|---|---|");
    for (TechniqueId id : ladder.only(efforts::containsKey).ids()) {
      DoubleSummaryStatistics effort = efforts.getOrDefault(id, new DoubleSummaryStatistics());
      System.out.printf(
          Locale.ROOT,
          "| `%s` | %.2f%% | %.1f |%n",
          id,
          100.0 * effort.getCount() / puzzles,
          effort.getAverage());
    }
  }

  /** The facts that its first instance rests on, over the number of different results on offer. */
  private static double effort(TechniqueId id, Board board) {
    List<Deduction> found = Catalogue.get(id).findAll(new Analysis(board));
    long results = found.stream().map(Deduction::conclusions).distinct().count();
    return (double) found.get(0).proof().truths().size() / results;
  }
}
