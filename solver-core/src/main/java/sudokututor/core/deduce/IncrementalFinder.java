package sudokututor.core.deduce;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudokututor.core.grid.Board;

/**
 * Finds the steps of one walk up a ladder. It remembers where each technique last found nothing, so
 * that the technique need look again only at what has changed since. It belongs to one thread.
 */
public final class IncrementalFinder {
  private final Technique[] rungs;
  private final @Nullable Board[] barren;

  public IncrementalFinder(Ladder ladder) {
    rungs = ladder.rungs().toArray(new Technique[0]);
    barren = new Board[rungs.length];
  }

  /** The same as {@link Ladder#next}, for a board that follows from those asked about before. */
  public Optional<Deduction> next(Board board) {
    Analysis position = new Analysis(board);
    Findings findings = new Findings(board, 1);
    for (int rung = 0; rung < rungs.length; rung++) {
      findings.knowNoneIn(barren[rung]);
      rungs[rung].find(position, findings);
      if (findings.enough()) {
        return findings.first();
      }
      barren[rung] = board;
    }
    return Optional.empty();
  }
}
