package sudokututor.core.deduce;

import java.util.List;
import java.util.Optional;
import sudokututor.core.explain.Explanation;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.reasoning.Link;
import sudokututor.core.reasoning.Reasoning;

/** One move towards the solution: a {@link Deduction}, or the outcome of a search. */
public interface Step {
  TechniqueId technique();

  List<Conclusion> conclusions();

  Explanation explain();

  /** Its argument inference by inference, unless it counts or searches instead. */
  default Optional<Reasoning> argument() {
    return Optional.empty();
  }

  /** The arrows of its argument, in order. */
  default List<Link> arrows() {
    return argument().map(Reasoning::links).orElse(List.of());
  }
}
