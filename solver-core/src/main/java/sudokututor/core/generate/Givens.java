package sudokututor.core.generate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Elimination;
import sudokututor.core.grid.Placement;
import sudokututor.core.search.Solutions;
import sudokututor.core.technique.Catalogue;

/** Changes to the givens of a puzzle, after each of which it still has exactly one solution. */
public final class Givens {
  private Givens() {}

  /** A neighbouring minimal puzzle: one given is dropped, and others are made up in its place. */
  public static Board mutate(Board puzzle, Random random) {
    Cell dropped = shuffled(puzzle.givens(), random).get(0);
    Board next = puzzle.withoutGiven(dropped);
    Board open = Catalogue.singles().exhaust(next);
    while (!open.isFull()) {
      Cell cell = shuffled(open.emptyCells(), random).get(0);
      int[] digits = open.candidates(cell).stream().toArray();
      Placement guess = new Placement(cell, digits[random.nextInt(digits.length)]);
      long solutions = Solutions.of(open.apply(guess)).count();
      next = solutions == 0 ? next : with(next, guess);
      if (solutions == 1) {
        break;
      }
      open = Catalogue.singles().exhaust(open.apply(solutions == 0 ? guess.opposite() : guess));
    }
    return minimal(next, random);
  }

  /** Drops givens in random order, until each that is left is needed. */
  public static Board minimal(Board puzzle, Random random) {
    return prune(puzzle, puzzle.givens(), fewer -> true, random);
  }

  /** Drops, in random order, each of these givens without which the puzzle passes the test. */
  public static Board prune(Board puzzle, CellSet droppable, Predicate<Board> test, Random random) {
    Board kept = puzzle;
    for (Cell cell : shuffled(droppable, random)) {
      Board fewer = kept.withoutGiven(cell);
      if (!Solutions.exist(fewer.apply(new Elimination(cell, puzzle.digit(cell))))
          && test.test(fewer)) {
        kept = fewer;
      }
    }
    return kept;
  }

  public static Board with(Board puzzle, Placement given) {
    return puzzle.apply(given).asPuzzle();
  }

  public static List<Cell> shuffled(CellSet cells, Random random) {
    List<Cell> order = new ArrayList<>(cells.toList());
    Collections.shuffle(order, random);
    return order;
  }
}
