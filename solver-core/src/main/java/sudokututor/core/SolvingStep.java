package sudokututor.core;

import java.util.List;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Step;
import sudokututor.core.explain.Wording;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Elimination;
import sudokututor.core.grid.House;
import sudokututor.core.grid.Placement;
import sudokututor.core.proof.Proof;
import sudokututor.core.proof.ProofChecker;
import sudokututor.core.reasoning.Node;
import sudokututor.core.search.Solutions;

/** One move towards the solution, with the reasoning behind it. */
public final class SolvingStep {
  private final Step step;

  SolvingStep(Step step) {
    this.step = step;
  }

  static List<SolvingStep> all(List<? extends Step> steps) {
    return steps.stream().map(SolvingStep::new).toList();
  }

  /**
   * The {@linkplain SolvingTechnique#id id} of its technique, or {@code search} for trial and
   * error. The steps of {@link Feedback} can also be a {@code cited-pattern}, a sound reason that
   * no technique names, or a {@code contradiction}, which supposes the opposite and breaks a rule.
   *
   * @return the id
   */
  public String technique() {
    return step.technique().value();
  }

  /** {@return the digits that it places} */
  public List<CellDigit> placements() {
    return those(Placement.class);
  }

  /** {@return the candidates that it removes, besides those that a placement rules out} */
  public List<CellDigit> eliminations() {
    return those(Elimination.class);
  }

  /** {@return the reasoning, as one paragraph} */
  public String explanation() {
    return step.explain().text(Wording.english());
  }

  /** {@return hints that give away more and more, from what to look for to the result} */
  public List<String> hints() {
    return step.explain().beats().stream()
        .map(beat -> Wording.english().say(beat.message()))
        .toList();
  }

  /** {@return the links of its argument in order; none for a step that counts or searches} */
  public List<CandidateLink> links() {
    return step.arrows().stream()
        .map(it -> new CandidateLink(candidates(it.from()), candidates(it.to()), it.strong()))
        .toList();
  }

  /** {@return the cells, digits and houses of its pattern; all are empty for a search} */
  public StepPattern pattern() {
    Citation cited = step instanceof Deduction deduction ? deduction.citation() : Citation.NOTHING;
    return new StepPattern(
        cited.cells().stream().map(Cell::toString).toList(),
        cited.digits().stream().boxed().toList(),
        cited.houses().stream().map(House::toString).toList());
  }

  /**
   * Has its proof verified by a checker that knows the rules and no technique.
   *
   * @param position the position to hold it against, which need not be the one that it came from
   * @return whether every placement and elimination follows there. A search has no proof, and a
   *     step that assumes one solution is proved only if the givens have exactly one
   */
  public boolean isProvedOn(Sudoku position) {
    Board board = position.board();
    if (!(step instanceof Deduction deduction)) {
      return false;
    }
    Proof proof = deduction.proof();
    return proof.truths().stream().allMatch(truth -> truth.isRuleOf(board.geometry()))
        && (proof.swap().isEmpty() || Solutions.of(board.puzzle()).count() == 1)
        && conclusions().stream().allMatch(it -> ProofChecker.proves(board, proof, it));
  }

  List<Conclusion> conclusions() {
    return step.conclusions();
  }

  private static List<CellDigit> candidates(Node node) {
    return node.cells().stream()
        .map(cell -> new CellDigit(cell.row(), cell.column(), node.digit()))
        .toList();
  }

  private List<CellDigit> those(Class<? extends Conclusion> kind) {
    return conclusions().stream()
        .filter(kind::isInstance)
        .map(it -> new CellDigit(it.cell().row(), it.cell().column(), it.digit()))
        .toList();
  }

  /** {@return the technique and its conclusions, for a log} */
  @Override
  public String toString() {
    return technique() + " " + conclusions();
  }
}
