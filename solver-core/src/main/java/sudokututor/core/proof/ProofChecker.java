package sudokututor.core.proof;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.Placement;

/**
 * Checks a conclusion by denying it, then trying to pick one live candidate for each truth with no
 * two clashing. If that is impossible, the conclusion is proved.
 *
 * <p>A proof with swap cells holds only if the givens have one solution. The checker cannot know
 * that: its caller must.
 */
public final class ProofChecker {
  private ProofChecker() {}

  public static boolean proves(Board board, Proof proof, Conclusion conclusion) {
    return proves(board, proof, conclusion, NodeBudget.unlimited());
  }

  /** The same within a budget. Once that is spent it proves nothing. */
  public static boolean proves(Board board, Proof proof, Conclusion conclusion, NodeBudget budget) {
    return counterexample(board, proof, conclusion, budget).isEmpty() && !budget.isSpent();
  }

  /** Candidates that satisfy every truth although the conclusion fails, if there are any. */
  public static Optional<List<Candidate>> counterexample(
      Board board, Proof proof, Conclusion conclusion) {
    return counterexample(board, proof, conclusion, NodeBudget.unlimited());
  }

  /** The same within a budget. An empty answer says nothing if the budget is spent. */
  public static Optional<List<Candidate>> counterexample(
      Board board, Proof proof, Conclusion conclusion, NodeBudget budget) {
    if (board.shows(conclusion)) {
      return Optional.empty();
    }
    return new PickSearch(board.geometry(), denying(board, proof.truths(), conclusion), budget)
        .find(picks -> !SwappedFillings.exist(board, proof.swap(), picks, budget));
  }

  /** Whether there is no way to pick a candidate from each list without a clash. */
  public static boolean impossible(
      Geometry geometry, List<List<Candidate>> choices, NodeBudget budget) {
    return new PickSearch(geometry, choices, budget).find(picks -> true).isEmpty()
        && !budget.isSpent();
  }

  /** The options that each open truth keeps if the conclusion fails. */
  public static List<List<Candidate>> denying(
      Board board, List<Truth> truths, Conclusion conclusion) {
    Candidate subject = conclusion.candidate();
    Predicate<Candidate> ruledOut =
        conclusion instanceof Placement
            ? subject::equals
            : option -> option.clashesWith(subject, board.geometry());
    List<List<Candidate>> open = new ArrayList<>();
    for (Truth truth : truths) {
      if (!truth.isSettled(board)) {
        List<Candidate> options = new ArrayList<>(truth.options(board));
        options.removeIf(ruledOut);
        open.add(options);
      }
    }
    return open;
  }
}
