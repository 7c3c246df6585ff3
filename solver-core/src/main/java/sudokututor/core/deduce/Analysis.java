package sudokututor.core.deduce;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Geometry;

/**
 * A position as the techniques see it: the board, and the views of it that several share, each
 * worked out once. It belongs to one thread.
 */
public final class Analysis {
  private final Board board;
  private final List<Object> views = new ArrayList<>();
  // Shared along a solution: the last view of each type that asked to be kept.
  private final List<Object> latest;
  // At 2n and 2n + 1, the halves of the set of empty cells with at least n candidates.
  private long @Nullable [] atLeast;

  public Analysis(Board board) {
    this(board, new ArrayList<>());
  }

  private Analysis(Board board, List<Object> latest) {
    this.board = board;
    this.latest = latest;
  }

  /** The analysis of a later position, whose views may start from those built so far. */
  Analysis next(Board later) {
    return new Analysis(later, latest);
  }

  public Board board() {
    return board;
  }

  public Geometry geometry() {
    return board.geometry();
  }

  /** The position's view of this type, such as its links, built when first asked for. */
  public <T> T shared(Class<T> type, Function<Analysis, T> build) {
    for (int at = 0; at < views.size(); at++) {
      if (views.get(at).getClass() == type) {
        return type.cast(views.get(at));
      }
    }
    T view = build.apply(this);
    views.add(view);
    return view;
  }

  /**
   * The same for a view that can take over what is unchanged from its like of an earlier position.
   */
  public <T> T kept(Class<T> type, BiFunction<Analysis, Optional<T>, T> build) {
    return shared(
        type,
        position -> {
          Optional<T> earlier = Optional.empty();
          for (int at = 0; at < latest.size() && earlier.isEmpty(); at++) {
            if (latest.get(at).getClass() == type) {
              earlier = Optional.of(type.cast(latest.remove(at)));
            }
          }
          T view = build.apply(position, earlier);
          latest.add(view);
          return view;
        });
  }

  /** The empty cells with at least {@code least} and at most {@code most} candidates. */
  public CellSet cellsWithCandidates(int least, int most) {
    if (atLeast == null) {
      atLeast = countCandidates();
    }
    return new CellSet(
        atLeast[2 * least] & ~atLeast[2 * most + 2],
        atLeast[2 * least + 1] & ~atLeast[2 * most + 3]);
  }

  private long[] countCandidates() {
    long[] counted = new long[2 * 11];
    counted[0] = board.emptyCells().low();
    counted[1] = board.emptyCells().high();
    for (int digit = 1; digit <= geometry().size(); digit++) {
      CellSet places = board.places(digit);
      for (int at = 2 * digit; at > 0; at -= 2) {
        counted[at] |= counted[at - 2] & places.low();
        counted[at + 1] |= counted[at - 1] & places.high();
      }
    }
    return counted;
  }
}
