package sudokututor.core.technique.forcing;

import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.ReasonedDeduction;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Explanation;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.explain.Statements;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Elimination;
import sudokututor.core.narration.Narrator;
import sudokututor.core.reasoning.Reasoning;
import sudokututor.core.reasoning.Trimming;

/**
 * A conclusion that suppositions force. Either one supposition reaches a contradiction, or the
 * cases agree.
 *
 * @param size how many suppositions, singles, patterns and dead ends there are to follow
 */
record ForcingDeduction(
    ForcingTechnique method,
    Board board,
    Conclusion conclusion,
    Reasoning followed,
    int size,
    Citation citation)
    implements ReasonedDeduction {
  /** A net, which is cited by these cells and the digit that it supposes. */
  static ForcingDeduction net(
      ForcingTechnique method, Board board, PropagationLog.Slice net, CellSet cells) {
    Candidate supposed = net.refutation().branch().supposition().node().candidate();
    return new ForcingDeduction(
        method,
        board,
        new Elimination(supposed.cell(), supposed.digit()),
        net.refutation(),
        net.size(),
        Citation.of(cells, DigitSet.of(supposed.digit())));
  }

  @Override
  public TechniqueId technique() {
    return method.id();
  }

  @Override
  public List<Conclusion> conclusions() {
    return List.of(conclusion);
  }

  /** A pair in a net holds two digits, and the net may need only one of them. */
  @Override
  public Reasoning reasoning() {
    return followed instanceof Reasoning.Refutation net ? Trimming.of(net) : followed;
  }

  @Override
  public Explanation explain() {
    Reasoning reasoning = reasoning();
    return new Narrator(board, new ForcingHints(technique(), conclusion).towards(reasoning))
        .explain(reasoning, conclusions());
  }

  @Override
  public Optional<Beat> whyNot(Conclusion other) {
    Message cause =
        Message.of(method.supposesItsTarget() ? "forcing.only-the-start" : "forcing.only-agreed")
            .with("proved", Statements.clause(conclusions()))
            .with("other", Statements.clause(List.of(other)));
    return Optional.of(
        Beat.remark(cause, Mark.of(conclusion), Mark.of(Role.FLAW, other.candidate())));
  }

  @Override
  public Deduction polished() {
    return method.tighten(new Analysis(board), this);
  }

  ForcingDeduction citing(CellSet more) {
    Citation wider = new Citation(citation.cells().or(more), citation.digits(), citation.houses());
    return new ForcingDeduction(method, board, conclusion, followed, size, wider);
  }
}
