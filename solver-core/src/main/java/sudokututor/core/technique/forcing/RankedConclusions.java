package sudokututor.core.technique.forcing;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Placement;
import sudokututor.core.technique.engine.link.Incidence;

/** Ranks the conclusions in reach: a short argument first, the more so if it opens up the board. */
final class RankedConclusions {
  private static final int ENOUGH_PROGRESS = 8;

  private record Entry(Conclusion conclusion, int weight) {}

  private final Analysis position;
  private final List<Entry> entries = new ArrayList<>();

  RankedConclusions(Analysis position) {
    this.position = position;
  }

  void add(Conclusion conclusion, int size) {
    entries.add(new Entry(conclusion, weigh(size, progress(position, conclusion))));
  }

  List<Conclusion> bestFirst() {
    return entries.stream()
        .sorted(Comparator.comparingInt(Entry::weight))
        .map(Entry::conclusion)
        .toList();
  }

  /** An argument that opens up the board may be three times as long as one that does not. */
  static int weigh(int size, int progress) {
    return 120 * size / (ENOUGH_PROGRESS / 2 + Math.min(progress, ENOUGH_PROGRESS));
  }

  /** How many singles the conclusion brings. It leaves the position's propagation at its start. */
  static int progress(Analysis position, Conclusion conclusion) {
    Propagation net = Propagation.of(position);
    Propagation.Scope singles = new Propagation.Scope(false, position.geometry().cells());
    int candidate = Incidence.number(conclusion.candidate());
    if (conclusion instanceof Placement) {
      net.suppose(candidate, singles);
    } else {
      net.deny(candidate, singles);
    }
    int moves = net.log().length();
    Propagation.of(position);
    return conclusion instanceof Placement ? moves : moves - 1;
  }

  /** Tries to do without each of an argument's cells in turn, so that it needs all that remain. */
  static <T> T tighten(
      T argument, Function<T, CellSet> cellsOf, Function<CellSet, Optional<T>> argueWithin) {
    T best = argument;
    CellSet cells = cellsOf.apply(best);
    for (Cell cell : cellsOf.apply(argument)) {
      if (cells.contains(cell)) {
        best = argueWithin.apply(cells.without(cell)).orElse(best);
        cells = cellsOf.apply(best);
      }
    }
    return best;
  }
}
