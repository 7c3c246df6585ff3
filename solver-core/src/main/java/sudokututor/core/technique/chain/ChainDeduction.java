package sudokututor.core.technique.chain;

import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Explanation;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Placement;
import sudokututor.core.proof.Proof;
import sudokututor.core.reasoning.Node;

/**
 * One chain. Its cells are the chain's own, and a target if the learner closed the loop with it.
 */
record ChainDeduction(ChainKind kind, Board board, Chain chain, CellSet cells)
    implements Deduction {
  ChainDeduction(ChainKind kind, Board board, Chain chain) {
    this(kind, board, chain, chain.cells());
  }

  @Override
  public TechniqueId technique() {
    return kind.id();
  }

  @Override
  public List<Conclusion> conclusions() {
    return chain.conclusions(board);
  }

  @Override
  public Proof proof() {
    return new Proof(
        chain.links().stream().flatMap(link -> link.truths().stream()).distinct().toList());
  }

  @Override
  public Citation citation() {
    return Citation.of(cells, chain.digits());
  }

  @Override
  public Explanation explain() {
    return new ChainStory(kind, board, chain).tell();
  }

  @Override
  public Optional<Beat> whyNot(Conclusion conclusion) {
    Candidate target = conclusion.candidate();
    Node missed = chain.first().excludes(target, board.geometry()) ? chain.last() : chain.first();
    Message cause =
        Message.of("chain.not." + cause(conclusion, missed))
            .with("cell", conclusion.cell())
            .digit("digit", conclusion.digit())
            .with("first", ChainStory.say(chain.first(), true))
            .with("last", ChainStory.say(chain.last(), true))
            .with("missed", ChainStory.say(missed, true));
    return Optional.of(Beat.remark(cause, Mark.of(Role.FLAW, target)).marking(chain.marks()));
  }

  private String cause(Conclusion conclusion, Node missed) {
    if (chain.shape() == Chain.Shape.RETURNING) {
      return "returning";
    }
    if (conclusion instanceof Placement) {
      return "placement";
    }
    if (chain.holds(conclusion.candidate())) {
      return "own";
    }
    if (chain.shape() == Chain.Shape.LOOP) {
      return "loop";
    }
    return missed.digit() == conclusion.digit() && !missed.isGroup() ? "unseen" : "unharmed";
  }
}
