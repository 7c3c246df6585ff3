package sudokututor.core.technique.uniqueness;

import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.Citation;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Explanation;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.proof.Proof;

/** Type 1: one cell alone has extra candidates, so it must take one of them. */
record RectangleType1(DeadlyPattern trap) implements UniquenessDeduction {
  @Override
  public int type() {
    return 1;
  }

  @Override
  public List<Conclusion> conclusions() {
    return trap.board().eliminations(trap.exits(), trap.digits());
  }

  @Override
  public Proof proof() {
    return new Proof(List.of(), trap.cells());
  }

  @Override
  public Citation citation() {
    return Citation.of(trap.cells(), trap.digits());
  }

  @Override
  public Explanation explain() {
    return trap.explain(List.of(trap.why(typed(trap.say("trap.only-exit")))), conclusions());
  }

  @Override
  public Optional<Beat> whyNot(Conclusion conclusion) {
    return trap.objection(trap.say("trap.only-exit.shown"), conclusion);
  }
}
