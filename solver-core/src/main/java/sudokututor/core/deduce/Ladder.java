package sudokututor.core.deduce;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.Contradiction;

/** An order of techniques. The first that applies is used, then it starts again from the top. */
public record Ladder(List<Technique> rungs) {
  public Ladder {
    rungs = List.copyOf(rungs);
  }

  /** The first deduction of the first technique that has one. */
  public Optional<Deduction> next(Board board) {
    return new IncrementalFinder(this).next(board);
  }

  /** Every deduction of every technique, in ladder order. */
  public List<Deduction> all(Board board) {
    Analysis position = new Analysis(board);
    return rungs.stream().flatMap(rung -> rung.findAll(position).stream()).toList();
  }

  /** Takes steps until the board is full, breaks a rule, or offers nothing more. */
  public Walk climb(Board start) {
    List<Step> steps = new ArrayList<>();
    IncrementalFinder finder = new IncrementalFinder(this);
    Board board = start;
    while (!board.isFull() && Contradiction.firstIn(board).isEmpty()) {
      Optional<Deduction> step = finder.next(board);
      if (step.isEmpty()) {
        break;
      }
      steps.add(step.get());
      board = board.apply(step.get().conclusions());
    }
    return new Walk(start, steps, board);
  }

  /** Where the ladder ends up, when the steps do not matter. The start must have a solution. */
  public Board exhaust(Board start) {
    Board board = start;
    int rung = 0;
    while (rung < rungs.size() && !board.isFull()) {
      List<Conclusion> found = new ArrayList<>();
      for (Deduction deduction : rungs.get(rung).findAll(new Analysis(board))) {
        found.addAll(deduction.conclusions());
      }
      board = found.isEmpty() ? board : board.apply(found);
      rung = found.isEmpty() ? rung + 1 : 0;
    }
    return board;
  }

  /**
   * Where {@link #climb} ends on a position that has a solution, without keeping the steps.
   *
   * @param stuck an earlier position in which the ladder had nothing, if one is known
   */
  public Board exhaust(Board start, @Nullable Board stuck) {
    IncrementalFinder finder = new IncrementalFinder(this, stuck);
    Board board = start;
    for (Optional<Deduction> step = finder.next(board);
        step.isPresent();
        step = finder.next(board)) {
      board = board.apply(step.get().conclusions());
    }
    return board;
  }

  /** The rungs that are tried before this technique; all of them if it is not on the ladder. */
  public Ladder before(TechniqueId id) {
    return new Ladder(rungs.stream().takeWhile(rung -> !rung.id().equals(id)).toList());
  }

  public Ladder only(Predicate<TechniqueId> kept) {
    return new Ladder(rungs.stream().filter(rung -> kept.test(rung.id())).toList());
  }

  public List<TechniqueId> ids() {
    return rungs.stream().map(Technique::id).toList();
  }
}
