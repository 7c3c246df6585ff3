package sudokututor.core.reasoning;

import java.util.List;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;

/** Two nodes of which at least one is true, and why. Searches string these together. */
public record StrongLink(Node from, Node to, Ground ground) {
  /** Between two parts of all the places that a digit has in a house. */
  public static StrongLink inHouse(int digit, CellSet from, CellSet to, House house) {
    return new StrongLink(
        new Node(digit, from), new Node(digit, to), new Ground.InHouse(digit, house));
  }

  /** Between the only two candidates of a cell. */
  public static StrongLink inCell(Cell cell, int from, int to) {
    return new StrongLink(Node.of(from, cell), Node.of(to, cell), new Ground.InCell(cell));
  }

  public StrongLink reversed() {
    return new StrongLink(/* from= */ to, /* to= */ from, ground);
  }

  /** If {@code from} is false, {@code to} is true. */
  public Inference inference() {
    return new Inference(List.of(Literal.of(from, false)), Literal.of(to, true), ground);
  }

  public CellSet cells() {
    return ground instanceof Ground.InSet set ? set.cells() : from.cells().or(to.cells());
  }

  /** Whether it needs more than one candidate at each end. */
  public boolean isGrouped() {
    return ground instanceof Ground.InSet || from.isGroup() || to.isGroup();
  }

  /** The first house in which it is strong, or that holds its cells. */
  public House house(Geometry geometry) {
    return ground instanceof Ground.InHouse needed
        ? needed.house()
        : geometry.housesHolding(cells()).get(0);
  }
}
