package sudokututor.core.judge;

import java.util.List;
import java.util.Optional;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.search.Solutions;

/** What holds in the solutions of a position. Nothing else in the judge decides what is true. */
record SolutionFacts(Board board, Solutions solutions) {
  /** A solution in which all of these hold. */
  Optional<Board> solutionWith(List<Conclusion> conclusions) {
    Optional<Board> known =
        solutions.examples().stream()
            .filter(solution -> conclusions.stream().allMatch(solution::shows))
            .findFirst();
    if (known.isPresent() || solutions.count() < 2) {
      return known;
    }
    Board supposed = board;
    for (Conclusion conclusion : conclusions) {
      if (supposed.shows(conclusion.opposite())) {
        return Optional.empty();
      }
      supposed = supposed.apply(conclusion);
    }
    return Solutions.upTo(1, supposed).examples().stream().findFirst();
  }

  boolean neverHolds(Conclusion conclusion) {
    return solutionWith(List.of(conclusion)).isEmpty();
  }

  boolean alwaysHolds(Conclusion conclusion) {
    return neverHolds(conclusion.opposite());
  }
}
