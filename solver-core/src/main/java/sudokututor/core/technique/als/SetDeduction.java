package sudokututor.core.technique.als;

import java.util.List;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Explanation;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.CellSet;
import sudokututor.core.narration.Narrator;
import sudokututor.core.proof.Proof;

/** A deduction that rests on nothing but the candidates of its cells. */
interface SetDeduction extends Deduction {
  CellSet cells();

  /** How hard it is to follow; never less than the number of its cells. */
  int cost();

  @Override
  default Proof proof() {
    return Proof.ofCells(cells());
  }

  @Override
  default Citation citation() {
    return Citation.of(cells());
  }

  /** A sentence from the technique's own file. */
  default Message say(String part) {
    return Message.of(technique().value() + "." + part);
  }

  /**
   * These hints and this pattern, and then its argument. The board can show a cell in only one set.
   */
  default Explanation tell(List<AlmostLockedSet> sets, Beat where, Beat digits, Beat pattern) {
    Narrator narrator =
        new Narrator(sets.get(0).board(), List.of(technique().announce(), where, digits, pattern));
    CellSet shared = AlmostLockedSet.overlapOf(sets);
    if (!shared.isEmpty()) {
      narrator.say(
          Beat.remark(
              Message.of("als.overlap").with("cells", shared), Mark.of(Role.NAMED, shared)));
    }
    return narrator.explain(argument().orElseThrow(), conclusions());
  }
}
