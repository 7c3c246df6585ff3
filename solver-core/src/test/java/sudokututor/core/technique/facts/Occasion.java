package sudokututor.core.technique.facts;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;

/**
 * What a technique is speaking about.
 *
 * @param about the conclusions that it argues for or against
 * @param step the instance that it explains or defends; none if it is answering a wrong pick
 * @param instances what its finder gives on the board
 */
record Occasion(
    TechniqueId technique,
    Board board,
    Citation cited,
    List<Conclusion> about,
    Optional<Deduction> step,
    Supplier<List<Deduction>> instances) {

  Occasion on(Board other) {
    return new Occasion(technique, other, cited, about, step, instances);
  }

  Occasion citing(Citation other, List<Conclusion> aims) {
    return new Occasion(technique, board, other, aims, step, instances);
  }
}
