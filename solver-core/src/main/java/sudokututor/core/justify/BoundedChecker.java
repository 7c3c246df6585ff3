package sudokututor.core.justify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.proof.NodeBudget;
import sudokututor.core.proof.Proof;
import sudokututor.core.proof.ProofChecker;
import sudokututor.core.proof.Truth;

/**
 * Puts a learner's truths to the {@link ProofChecker}, all within one budget of nodes, because a
 * learner may cite anything. Once the budget is spent it proves nothing.
 */
public final class BoundedChecker {
  private static final int NODES = 20_000;

  private final Board board;
  private final NodeBudget budget = new NodeBudget(NODES);

  public BoundedChecker(Board board) {
    this.board = board;
  }

  public boolean isSpent() {
    return budget.isSpent();
  }

  public boolean proves(List<Truth> truths, Conclusion conclusion) {
    return impossible(denying(truths, conclusion));
  }

  /** Whether there is no way to pick a candidate from each list without a clash. */
  public boolean impossible(List<List<Candidate>> choices) {
    return ProofChecker.impossible(board.geometry(), choices, budget);
  }

  /** A way to satisfy the truths although the conclusion fails. */
  public Optional<List<Candidate>> counterexample(List<Truth> truths, Conclusion conclusion) {
    return ProofChecker.counterexample(board, new Proof(truths), conclusion, budget);
  }

  /** The options that each truth keeps if the conclusion fails. */
  public List<List<Candidate>> denying(List<Truth> truths, Conclusion conclusion) {
    return ProofChecker.denying(board, truths, conclusion);
  }

  public List<List<Candidate>> options(List<Truth> truths, Predicate<Candidate> kept) {
    return truths.stream()
        .filter(truth -> !truth.isSettled(board))
        .map(truth -> truth.options(board).stream().filter(kept).toList())
        .toList();
  }

  /** The choices that are still open once this candidate is picked. */
  public List<List<Candidate>> after(List<List<Candidate>> choices, Candidate picked) {
    List<List<Candidate>> rest = new ArrayList<>();
    for (List<Candidate> options : choices) {
      if (!options.contains(picked)) {
        List<Candidate> left = new ArrayList<>(options);
        left.removeIf(option -> option.clashesWith(picked, board.geometry()));
        rest.add(left);
      }
    }
    return rest;
  }
}
