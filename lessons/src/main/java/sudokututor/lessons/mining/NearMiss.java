package sudokututor.lessons.mining;

import sudokututor.core.deduce.Citation;
import sudokututor.core.grid.Board;

/** A position in which a technique has nothing to offer, and something that looks as if it had. */
public record NearMiss(Board board, Citation lookAlike) {}
