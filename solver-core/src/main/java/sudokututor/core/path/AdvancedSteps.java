package sudokututor.core.path;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Ladder;
import sudokututor.core.deduce.Step;
import sudokututor.core.deduce.Technique;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.deduce.Walk;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.technique.Catalogue;

/**
 * The techniques that may stand in for those of a usual solution: none is harder than its hardest,
 * and a costly one is among them only if that solution needs it too.
 */
record AdvancedSteps(Ladder basics, Ladder advanced) {
  static AdvancedSteps allowedBy(Walk usual, Ladder ladder) {
    Set<TechniqueId> used = usual.steps().stream().map(Step::technique).collect(Collectors.toSet());
    double hardest = used.stream().mapToDouble(Catalogue::scoreOf).max().orElse(0);
    Ladder allowed =
        ladder.only(
            id ->
                Catalogue.scoreOf(id) <= hardest && (used.contains(id) || !Catalogue.isCostly(id)));
    return new AdvancedSteps(
        allowed.only(Catalogue::isBasic), allowed.only(id -> !Catalogue.isBasic(id)));
  }

  /**
   * Where each advanced step leads, from a position in which the basics are stuck. It stops at the
   * first technique that cracks the puzzle, since no harder one can do better.
   */
  List<Prospect> from(Board stuck) {
    Analysis position = new Analysis(stuck);
    Map<List<Conclusion>, Board> outcomes = new HashMap<>();
    List<Prospect> prospects = new ArrayList<>();
    boolean cracked = false;
    for (Iterator<Technique> rungs = advanced.rungs().iterator(); !cracked && rungs.hasNext(); ) {
      for (Deduction step : rungs.next().sketchAll(position)) {
        Board after =
            outcomes.computeIfAbsent(
                step.conclusions(), conclusions -> basics.exhaust(stuck.apply(conclusions), stuck));
        cracked |= after.isFull();
        prospects.add(new Prospect(step, after));
      }
    }
    return prospects;
  }
}
