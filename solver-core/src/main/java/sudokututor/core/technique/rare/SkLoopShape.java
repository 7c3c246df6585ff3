package sudokututor.core.technique.rare;

import java.util.function.Consumer;
import java.util.stream.IntStream;
import sudokututor.core.grid.Bits;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;

/**
 * The shape of an SK loop. Four corner cells in four boxes make a rectangle. Beside each corner its
 * box has two more cells in its row and two in its column, which makes eight pairs. Going round,
 * house i holds pair i and the next: the top row, a box, the right-hand column, a box, and so on.
 */
record SkLoopShape(int top, int bottom, int left, int right) {
  static final int PAIRS = 8;

  /** The row, from 0, of a pair's first or second cell. */
  int row(int pair, int member) {
    int corner = cornerRow(pair);
    return liesInRow(pair) ? corner : beside(corner, member);
  }

  int column(int pair, int member) {
    int corner = cornerColumn(pair);
    return liesInRow(pair) ? beside(corner, member) : corner;
  }

  CellSet pair(int pair) {
    int at = pair % PAIRS;
    return CellSet.of(
        Cell.at(row(at, 0) + 1, column(at, 0) + 1), Cell.at(row(at, 1) + 1, column(at, 1) + 1));
  }

  House house(int link) {
    return Geometry.NINE.housesHolding(pair(link).or(pair(link + 1))).get(0);
  }

  CellSet cells() {
    return IntStream.range(0, PAIRS).mapToObj(this::pair).reduce(CellSet.EMPTY, CellSet::or);
  }

  CellSet corners() {
    return CellSet.of(
        Cell.at(top + 1, left + 1),
        Cell.at(top + 1, right + 1),
        Cell.at(bottom + 1, left + 1),
        Cell.at(bottom + 1, right + 1));
  }

  /** Every ring on a 9x9 board whose corners are filled. */
  static void forEach(MaskGrid grid, Consumer<SkLoopShape> action) {
    for (int top = 0; top < 6; top++) {
      for (int bottom = top - top % 3 + 3; bottom < 9; bottom++) {
        int filled = 0;
        for (int column = 0; column < 9; column++) {
          filled |= grid.isFilled(top, column) && grid.isFilled(bottom, column) ? 1 << column : 0;
        }
        for (int lefts = filled; lefts != 0; lefts &= lefts - 1) {
          int left = Bits.lowest(lefts);
          for (int right = left - left % 3 + 3; right < 9; right++) {
            if ((filled & 1 << right) != 0) {
              action.accept(new SkLoopShape(top, bottom, left, right));
            }
          }
        }
      }
    }
  }

  private int cornerRow(int pair) {
    return pair >= 3 && pair <= 6 ? bottom : top;
  }

  private int cornerColumn(int pair) {
    return pair >= 1 && pair <= 4 ? right : left;
  }

  private static boolean liesInRow(int pair) {
    return pair % 4 < 2;
  }

  private static int beside(int corner, int member) {
    return corner - corner % 3 + (corner + 1 + member) % 3;
  }
}
