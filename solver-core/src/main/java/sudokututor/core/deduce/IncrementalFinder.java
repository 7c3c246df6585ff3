package sudokututor.core.deduce;

import java.util.Arrays;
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
  private @Nullable Analysis last;

  public IncrementalFinder(Ladder ladder) {
    this(ladder, null);
  }

  /** One that takes up from a position in which the ladder is known to have nothing. */
  IncrementalFinder(Ladder ladder, @Nullable Board stuck) {
    rungs = ladder.rungs().toArray(new Technique[0]);
    barren = new Board[rungs.length];
    Arrays.fill(barren, stuck);
  }

  /** The same as {@link Ladder#next}, for a board that follows from those asked about before. */
  public Optional<Deduction> next(Board board) {
    Analysis position = last == null ? new Analysis(board) : last.next(board);
    last = position;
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
