package sudokututor.core.deduce;

import java.util.Optional;
import sudokututor.core.proof.Proof;
import sudokututor.core.reasoning.Reasoning;

/** A deduction whose argument is made of inferences. Its proof and its links come from those. */
public interface ReasonedDeduction extends Deduction {
  Reasoning reasoning();

  @Override
  default Optional<Reasoning> argument() {
    return Optional.of(reasoning());
  }

  @Override
  default Proof proof() {
    return new Proof(reasoning().truths());
  }
}
