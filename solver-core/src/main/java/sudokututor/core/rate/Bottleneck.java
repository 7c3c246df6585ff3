package sudokututor.core.rate;

import java.util.List;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Step;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Geometry;
import sudokututor.core.technique.Catalogue;

/**
 * The moment at which a puzzle holds a person up longest.
 *
 * @param board the position when the round starts
 */
public record Bottleneck(Board board, Round round) {
  private static final int MOST_MOVES = 3;

  /** Few moves among few empty cells are soon found, so the last quarter has only its stalls. */
  static boolean isNarrow(Round round, Geometry geometry) {
    return switch (round.kind()) {
      case STALL -> true;
      case COUNT -> 4 * round.empty().size() > geometry.cells().size();
      case SCAN ->
          4 * round.empty().size() > geometry.cells().size() && round.filled().size() <= MOST_MOVES;
    };
  }

  /** The way on: the steps that end a stall, or else one of the singles. */
  public List<Step> wayOn() {
    if (round.kind() == Round.Kind.STALL) {
      return round.steps();
    }
    String single = round.kind() == Round.Kind.SCAN ? "hidden-single" : "naked-single";
    return List.of(Catalogue.get(single).findFirst(new Analysis(board)).orElseThrow());
  }
}
