package sudokututor.core.justify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Explanation;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Stage;
import sudokututor.core.explain.Statements;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.narration.Narrator;
import sudokututor.core.proof.Proof;
import sudokututor.core.reasoning.Reasoning;

/** A deduction that is no technique's: it stands on its proof alone. */
public record ProvedStep(
    TechniqueId technique,
    List<Conclusion> conclusions,
    Proof proof,
    List<Beat> reasoning,
    Optional<Reasoning> argument)
    implements Deduction {
  /** The learner's own pattern or chain. */
  public static final TechniqueId CITED = new TechniqueId("cited-pattern");

  /** The opposite was supposed, and broke a rule. */
  static final TechniqueId CONTRADICTION = new TechniqueId("contradiction");

  public ProvedStep(
      TechniqueId technique, List<Conclusion> conclusions, Proof proof, List<Beat> reasoning) {
    this(technique, conclusions, proof, reasoning, Optional.empty());
  }

  /** A learner's argument that the checker has passed, in the narrator's words. */
  public static ProvedStep of(Board board, Reasoning argument, List<Conclusion> conclusions) {
    Beat opening = new Beat(Stage.PATTERN, Message.of("inference.follow"));
    List<Beat> beats =
        new Narrator(board, List.of(opening))
            .explain(argument, conclusions).beats().stream()
                .filter(beat -> beat.stage() != Stage.RESULT)
                .toList();
    return new ProvedStep(
        CITED, conclusions, new Proof(argument.truths()), beats, Optional.of(argument));
  }

  @Override
  public Citation citation() {
    return Citation.NOTHING;
  }

  @Override
  public Explanation explain() {
    List<Beat> beats = new ArrayList<>(reasoning);
    if (!conclusions.isEmpty()) {
      beats.add(
          Statements.result(
              conclusions, reasoning.get(argument.isPresent() ? reasoning.size() - 1 : 0).marks()));
    }
    return new Explanation(beats);
  }
}
