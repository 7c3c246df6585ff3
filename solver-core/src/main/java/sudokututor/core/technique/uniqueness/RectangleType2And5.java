package sudokututor.core.technique.uniqueness;

import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.Citation;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Explanation;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.proof.Proof;

/** Types 2 and 5: the exits all have the same one extra candidate, so one of them takes it. */
record RectangleType2And5(DeadlyPattern trap) implements UniquenessDeduction {
  @Override
  public int type() {
    Cell exit = trap.exits().first();
    return trap.exits().stream().allMatch(it -> it.row() == exit.row())
            || trap.exits().stream().allMatch(it -> it.column() == exit.column())
        ? 2
        : 5;
  }

  @Override
  public List<Conclusion> conclusions() {
    Board board = trap.board();
    return board.eliminations(board.geometry().commonPeers(trap.exits()), trap.extras());
  }

  @Override
  public Proof proof() {
    return new Proof(List.of(), trap.cells());
  }

  /** It names the extra digit, because the same cells and digits may make two traps. */
  @Override
  public Citation citation() {
    return Citation.of(trap.cells(), trap.extras());
  }

  @Override
  public Explanation explain() {
    return trap.explain(List.of(trap.why(typed(trap.say("trap.shared-extra")))), conclusions());
  }

  @Override
  public Optional<Beat> whyNot(Conclusion conclusion) {
    return trap.objection(trap.say("trap.shared-extra.shown"), conclusion);
  }
}
