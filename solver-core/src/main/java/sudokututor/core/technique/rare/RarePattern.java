package sudokututor.core.technique.rare;

import java.util.Optional;
import java.util.function.Consumer;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Findings;
import sudokututor.core.deduce.Recognition;
import sudokututor.core.deduce.Technique;
import sudokututor.core.explain.Beat;

/**
 * A pattern with so few instances that all can be listed, both to find one and to recognise one.
 */
interface RarePattern extends Technique {
  /** Every instance of the definition, whether or not it changes the position. */
  void instances(Analysis position, Consumer<Deduction> sink);

  /** Why a citation that is no instance, nor part of one, fails, where the cause is plain. */
  Optional<Beat> cause(Analysis position, Citation cited);

  /** Whether that cause goes by the cited digits. If not, it would find fault with right cells. */
  default boolean judgesDigits() {
    return false;
  }

  @Override
  default void find(Analysis position, Findings findings) {
    instances(position, findings::add);
  }

  @Override
  default Recognition recognise(Analysis position, Citation cited) {
    return RareRecognition.recognise(this, position, cited);
  }
}
