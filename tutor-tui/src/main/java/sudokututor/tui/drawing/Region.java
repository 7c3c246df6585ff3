package sudokututor.tui.drawing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;

/** Traces the border of some cells: a closed path round each group that touches side to side. */
record Region(Grid grid, CellSet cells) {
  // The four ways to walk, clockwise from rightwards.
  private static final int[] DOWN = {0, 1, 0, -1};
  private static final int[] RIGHT = {1, 0, -1, 0};

  /** One side of a cell, walked with the cell on the right hand. */
  private record Edge(int row, int column, int way) {
    Edge moved(int towards) {
      return new Edge(row + DOWN[towards], column + RIGHT[towards], way);
    }

    Edge turned(int quarters) {
      return new Edge(row, column, (way + quarters) % 4);
    }

    int leftHand() {
      return (way + 3) % 4;
    }
  }

  /**
   * @param inset how far inside the cells the paths run, in cells
   */
  List<List<Curve>> borders(double inset) {
    List<List<Curve>> borders = new ArrayList<>();
    Set<Edge> walked = new HashSet<>();
    for (Cell cell : cells) {
      Edge top = new Edge(cell.row(), cell.column(), 0);
      if (!holds(top.moved(top.leftHand())) && !walked.contains(top)) {
        borders.add(Paths.polygon(corners(top, inset, walked), 0.13 * grid.cell()));
      }
    }
    return borders;
  }

  private List<Xy> corners(Edge start, double inset, Set<Edge> walked) {
    List<Xy> corners = new ArrayList<>();
    Edge edge = start;
    while (walked.add(edge)) {
      Edge ahead = edge.moved(edge.way());
      Edge round = ahead.moved(edge.leftHand());
      Edge next = !holds(ahead) ? edge.turned(1) : holds(round) ? round.turned(3) : ahead;
      if (next.way() != edge.way()) {
        double forwards = holds(ahead) ? 0.5 + inset : 0.5 - inset;
        double outwards = 0.5 - inset;
        corners.add(
            grid.corner(
                edge.row() - 0.5 + forwards * DOWN[edge.way()] + outwards * DOWN[edge.leftHand()],
                edge.column()
                    - 0.5
                    + forwards * RIGHT[edge.way()]
                    + outwards * RIGHT[edge.leftHand()]));
      }
      edge = next;
    }
    return corners;
  }

  private boolean holds(Edge edge) {
    return Math.min(edge.row(), edge.column()) >= 1
        && Math.max(edge.row(), edge.column()) <= grid.geometry().size()
        && cells.contains(Cell.at(edge.row(), edge.column()));
  }
}
