package sudokututor.core.justify;

import java.util.List;
import sudokututor.core.deduce.Step;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Explanation;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.explain.Statements;
import sudokututor.core.grid.Conclusion;

/** A conclusion that only search confirms. It tells nothing more of the solution. */
public record SearchedConclusion(Conclusion conclusion) implements Step {
  /** Says that a supposition fails, although no short argument shows it. */
  public static Beat remark(Conclusion supposed) {
    return Beat.remark(
        Message.of("argument.search").with("clause", JudgePhrases.supposition(supposed)),
        Mark.of(Role.SUPPOSED, supposed.candidate()));
  }

  @Override
  public TechniqueId technique() {
    return TechniqueId.SEARCH;
  }

  @Override
  public List<Conclusion> conclusions() {
    return List.of(conclusion);
  }

  @Override
  public Explanation explain() {
    return new Explanation(
        remark(conclusion.opposite()), Statements.result(conclusions(), List.of()));
  }
}
