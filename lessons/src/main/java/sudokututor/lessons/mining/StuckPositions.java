package sudokututor.lessons.mining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Ladder;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.grid.Board;
import sudokututor.core.technique.Catalogue;

/**
 * Follows a puzzle along the ladder, to the positions where nothing easier than a drill applies.
 */
final class StuckPositions {
  private final Ladder everyday;
  private final Ladder easier;
  private final Ladder onward;

  StuckPositions(DrillRules rules) {
    List<TechniqueId> below = rules.excluded().ids();
    List<TechniqueId> first = Catalogue.everyday().ids();
    List<TechniqueId> cheap =
        Catalogue.full().ids().stream().takeWhile(id -> !Catalogue.isCostly(id)).toList();
    this.everyday = rules.excluded().only(first::contains);
    this.easier = rules.excluded().only(id -> !first.contains(id));
    this.onward =
        Catalogue.full()
            .only(id -> !below.contains(id) && (cheap.contains(id) || id.equals(rules.id())));
  }

  /** The positions, in order. They end where only a costly, harder technique would go on. */
  List<Board> stops(Board puzzle) {
    List<Board> stops = new ArrayList<>();
    Board board = everyday.exhaust(puzzle);
    while (DrillRules.hasEnoughLeft(board)) {
      Optional<Deduction> step = easier.next(board);
      if (step.isEmpty()) {
        stops.add(board);
        step = onward.next(board);
      }
      if (step.isEmpty()) {
        break;
      }
      board = everyday.exhaust(board.apply(step.get().conclusions()));
    }
    return stops;
  }
}
