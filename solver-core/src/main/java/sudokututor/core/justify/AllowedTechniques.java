package sudokututor.core.justify;

import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Ladder;
import sudokututor.core.deduce.Technique;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.search.Method;
import sudokututor.core.search.Solutions;
import sudokututor.core.technique.Catalogue;

/** The techniques that the judge may use on a position. */
public record AllowedTechniques(Ladder all) {
  // The rungs that are cheap enough to try at every move, and easy enough to follow in a "suppose".
  private static final int EASY_RUNGS = 10;

  /** The catalogue, without the techniques that assume one solution if there are several. */
  public static AllowedTechniques of(Board board, Solutions solutions) {
    return new AllowedTechniques(Method.soundOn(board, solutions, Catalogue.full()));
  }

  public Ladder easy() {
    return new Ladder(all.rungs().stream().limit(EASY_RUNGS).toList());
  }

  /** Singles, intersections, subsets and plain fish. */
  Ladder everyday() {
    return all.only(Catalogue.everyday().ids()::contains);
  }

  /** The fixed patterns. A string of chains is harder to follow than one contradiction. */
  Ladder patterns() {
    return all.before(new TechniqueId("x-cycle"));
  }

  Ladder affordable() {
    return all.only(id -> !Catalogue.isCostly(id));
  }

  public boolean allows(TechniqueId id) {
    return all.ids().contains(id);
  }

  /** The easiest single step on this ladder after which the board shows every conclusion. */
  public static Optional<Deduction> oneStep(
      Ladder ladder, Board board, List<Conclusion> conclusions) {
    Analysis position = new Analysis(board);
    for (Technique rung : ladder.rungs()) {
      for (Deduction step : rung.findAll(position)) {
        if (conclusions.stream().allMatch(board.apply(step.conclusions())::shows)) {
          return Optional.of(step);
        }
      }
    }
    return Optional.empty();
  }
}
