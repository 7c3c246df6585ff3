package sudokututor.core.justify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Explanation;
import sudokututor.core.explain.Stage;
import sudokututor.core.explain.Statements;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.proof.Proof;
import sudokututor.core.reasoning.Reasoning;

/** A deduction with other conclusions than its technique draws: fewer, or more that it proves. */
public record AdjustedDeduction(Deduction pattern, List<Conclusion> conclusions)
    implements Deduction {
  public static Deduction of(Deduction deduction, List<Conclusion> conclusions) {
    Deduction pattern =
        deduction instanceof AdjustedDeduction restated ? restated.pattern : deduction;
    return pattern.conclusions().equals(conclusions)
        ? pattern
        : new AdjustedDeduction(pattern, conclusions);
  }

  @Override
  public Optional<Reasoning> argument() {
    return pattern.argument();
  }

  @Override
  public TechniqueId technique() {
    return pattern.technique();
  }

  @Override
  public Proof proof() {
    return pattern.proof();
  }

  @Override
  public Citation citation() {
    return pattern.citation();
  }

  @Override
  public Explanation explain() {
    List<Beat> beats = new ArrayList<>(pattern.explain().beats());
    beats.removeIf(beat -> beat.stage() == Stage.RESULT);
    beats.add(Statements.result(conclusions, JudgePhrases.patternMarks(pattern)));
    return new Explanation(beats);
  }
}
