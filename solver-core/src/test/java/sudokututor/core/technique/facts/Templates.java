package sudokututor.core.technique.facts;

import java.util.List;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.House;

/** The ways to place all of one digit, by brute force. */
public final class Templates {
  private Templates() {}

  /** Every way to put the digit once in each row without a clash, its filled cells included. */
  static List<CellSet> of(Board board, int digit) {
    List<CellSet> ways = List.of(CellSet.EMPTY);
    for (House row : board.geometry().houses(House.Kind.ROW)) {
      CellSet places = board.places(digit).or(board.cellsHolding(digit)).and(row.cells());
      ways =
          ways.stream()
              .flatMap(
                  way ->
                      places.filter(cell -> !board.geometry().peers(cell).intersects(way)).stream()
                          .map(way::with))
              .toList();
    }
    return ways;
  }

  /** The cells that some way uses. */
  public static CellSet used(Board board, int digit) {
    return of(board, digit).stream().reduce(CellSet.EMPTY, CellSet::or);
  }
}
