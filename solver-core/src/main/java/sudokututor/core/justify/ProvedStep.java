package sudokututor.core.justify;

import java.util.ArrayList;
import java.util.List;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Explanation;
import sudokututor.core.explain.Statements;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.proof.Proof;

/** A deduction that is no technique's: it stands on its proof alone. */
public record ProvedStep(
    TechniqueId technique, List<Conclusion> conclusions, Proof proof, List<Beat> reasoning)
    implements Deduction {
  /** The learner's own pattern or chain. */
  public static final TechniqueId CITED = new TechniqueId("cited-pattern");

  /** The opposite was supposed, and broke a rule. */
  static final TechniqueId CONTRADICTION = new TechniqueId("contradiction");

  @Override
  public Citation citation() {
    return Citation.NOTHING;
  }

  @Override
  public Explanation explain() {
    List<Beat> beats = new ArrayList<>(reasoning);
    if (!conclusions.isEmpty()) {
      beats.add(Statements.result(conclusions, reasoning.get(0).marks()));
    }
    return new Explanation(beats);
  }
}
