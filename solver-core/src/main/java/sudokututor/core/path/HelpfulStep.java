package sudokututor.core.path;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Ladder;
import sudokututor.core.grid.Board;
import sudokututor.core.search.Method;
import sudokututor.core.search.Solutions;
import sudokututor.core.technique.Catalogue;

/** The step that gets a solver furthest, where the easiest one may get them nowhere. */
public final class HelpfulStep {
  private HelpfulStep() {}

  /**
   * While there is a basic step, it is the one after which singles get furthest. Otherwise it is
   * the advanced step after which the basics do, of those no harder than the puzzle needs. There is
   * none unless the position has one solution and some technique applies.
   */
  public static Optional<Prospect> in(Board board, Solutions solutions) {
    if (solutions.count() != 1) {
      return Optional.empty();
    }
    List<Deduction> basic =
        Catalogue.singles()
            .next(board)
            .map(List::of)
            .orElseGet(() -> Catalogue.full().only(Catalogue::isBasic).all(board));
    List<Prospect> prospects =
        basic.stream().map(step -> Prospect.of(board, step, Catalogue.singles())).toList();
    if (prospects.isEmpty()) {
      Ladder ladder = Method.soundOn(board, solutions, Catalogue.full());
      prospects =
          AdvancedSteps.allowedBy(Method.solve(board, ladder, solutions), ladder).from(board);
    }
    return prospects.stream()
        .min(Comparator.comparingDouble(Prospect::openness).thenComparingDouble(Prospect::effort))
        .map(best -> new Prospect(best.step().polished(), best.after()));
  }
}
