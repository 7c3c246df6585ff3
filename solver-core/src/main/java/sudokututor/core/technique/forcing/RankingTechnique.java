package sudokututor.core.technique.forcing;

import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Findings;
import sudokututor.core.grid.Conclusion;

/** A forcing technique that can tell all it could conclude before it makes any argument. */
interface RankingTechnique extends ForcingTechnique {
  RankedConclusions inReach(Analysis position);

  /** Reports an argument for each conclusion in reach, best first, until there are enough. */
  @Override
  default void find(Analysis position, Findings findings) {
    for (Conclusion conclusion : inReach(position).bestFirst()) {
      if (findings.enough()) {
        return;
      }
      anywhere(position, conclusion)
          .map(argument -> tighten(position, argument))
          .ifPresent(findings::add);
    }
  }

  @Override
  default List<Deduction> sketchAll(Analysis position) {
    return inReach(position).bestFirst().stream()
        .<Deduction>flatMap(it -> anywhere(position, it).stream())
        .toList();
  }

  private Optional<ForcingDeduction> anywhere(Analysis position, Conclusion conclusion) {
    return argue(position, conclusion, Citation.of(position.geometry().cells()));
  }
}
