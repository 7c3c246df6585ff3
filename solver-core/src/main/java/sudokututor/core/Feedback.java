package sudokututor.core;

import java.util.List;
import java.util.Optional;
import sudokututor.core.explain.Wording;
import sudokututor.core.grid.Board;
import sudokututor.core.judge.Judge;
import sudokututor.core.judge.Judgement;
import sudokututor.core.reading.ClaimReader;

/** The answer to a deduction given to {@link Sudoku#check}. Truth and reason are judged apart. */
public final class Feedback {
  private static final ClaimReader READER = new ClaimReader(List.of(Wording.english()));

  private final Judgement judgement;

  private Feedback(Judgement judgement) {
    this.judgement = judgement;
  }

  static Feedback on(String claim, Board board) {
    return new Feedback(new Judge(board).judge(READER.read(claim, board, Optional.empty())));
  }

  /**
   * The verdict, which is one of these.
   *
   * <ul>
   *   <li>{@code valid}: the stated reason proves the conclusion.
   *   <li>{@code true}: no reason was given, and the conclusion holds.
   *   <li>{@code already-known}: the position shows it already.
   *   <li>{@code wrong-reason}: the conclusion holds, but not for the stated reason.
   *   <li>{@code false}: it fails in every solution.
   *   <li>{@code undetermined}: it holds in some solutions and fails in others.
   *   <li>{@code broken-position}: the position has no solution.
   *   <li>{@code unreadable}: the claim could not be understood.
   *   <li>{@code answered}: it was a question, such as "where can the 4 go in box 1?".
   * </ul>
   *
   * @return the verdict
   */
  public String verdict() {
    return judgement.verdict().id();
  }

  /** {@return whether the verdict is {@code valid}, {@code true} or {@code already-known}} */
  public boolean holds() {
    return judgement.verdict().holds();
  }

  /** {@return what a teacher would say; for a wrong claim, that includes the cause} */
  public String message() {
    return judgement.text(Wording.english());
  }

  /**
   * Shows why a conclusion is true, even when the reason given for it was wrong.
   *
   * @return steps that lead to it from the position, in order; none unless it is true and new
   */
  public List<SolvingStep> steps() {
    return SolvingStep.all(judgement.steps());
  }

  /** {@return the verdict and the message, for a log} */
  @Override
  public String toString() {
    return verdict() + ": " + message();
  }
}
