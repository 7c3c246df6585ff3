package sudokututor.core.reasoning;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Geometry;

/** Cuts from an argument the inferences that its conclusions do not use. */
public final class Trimming {
  private Trimming() {}

  /** Each case goes only as far as the first facts that give the conclusions. */
  public static Reasoning.Cases of(
      Reasoning.Cases cases, List<Conclusion> conclusions, Geometry geometry) {
    List<Branch> branches = new ArrayList<>();
    for (Branch branch : cases.branches()) {
      List<Literal> facts = branch.facts();
      List<Literal> wanted = new ArrayList<>();
      for (Conclusion conclusion : conclusions) {
        facts.stream()
            .filter(fact -> fact.gives(conclusion, geometry))
            .findFirst()
            .ifPresent(wanted::add);
      }
      branches.add(to(branch, wanted));
    }
    return new Reasoning.Cases(cases.split(), branches);
  }

  public static Reasoning.Refutation of(Reasoning.Refutation refutation) {
    return new Reasoning.Refutation(
        to(refutation.branch(), refutation.impossible()),
        refutation.impossible(),
        refutation.broken());
  }

  /** The part of the branch that leads to these facts. */
  public static Branch to(Branch branch, List<Literal> wanted) {
    List<Literal> facts = branch.facts();
    BitSet needed = new BitSet();
    wanted.forEach(literal -> need(literal, facts, needed));
    List<Inference> kept = new ArrayList<>();
    // Fact 0 is the supposition, and fact n the result of inference n - 1.
    for (int at = needed.length() - 1; at > 0; at = needed.previousSetBit(at - 1)) {
      Inference inference = branch.inferences().get(at - 1);
      inference.premises().forEach(premise -> need(premise, facts, needed));
      kept.add(
          inference.ground() instanceof Ground.ByTrial inner
              ? new Inference(
                  inference.premises(), inference.result(), new Ground.ByTrial(of(inner.trial())))
              : inference);
    }
    Collections.reverse(kept);
    return new Branch(branch.supposition(), kept);
  }

  /** A trial also has premises from outside it, which no fact of its own gives. */
  private static void need(Literal literal, List<Literal> facts, BitSet needed) {
    needed.set(Math.max(0, literal.firstSourceIn(facts)));
  }
}
