package sudokututor.core.technique;

import java.util.List;
import sudokututor.core.deduce.Citation;
import sudokututor.core.explain.Argument;
import sudokututor.core.explain.Message;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.House;
import sudokututor.core.grid.Placement;

/**
 * A sentence about a citation on a board, read back gap by gap so that it can be checked.
 *
 * @param about the conclusions that it argues for or against
 */
public record SentenceOnBoard(
    Message message, Board board, Citation cited, List<Conclusion> about) {
  /** The cells in these gaps, or in the houses in them. */
  public CellSet cells(String... gaps) {
    CellSet cells = CellSet.EMPTY;
    for (String gap : gaps) {
      if (message.arguments().get(gap) instanceof Argument.Houses named) {
        cells = named.houses().stream().map(House::cells).reduce(cells, CellSet::or);
      } else {
        cells = cells.or(CellSet.of(items(gap).stream().map(Cell::named).toList()));
      }
    }
    return cells;
  }

  public DigitSet digits(String gap) {
    return DigitSet.named(String.join("", items(gap)));
  }

  public int digit() {
    return digits("digit").first();
  }

  public List<House> houses(String gap) {
    return ((Argument.Houses) message.arguments().get(gap)).houses();
  }

  public long count(String gap) {
    return ((Argument.Count) message.arguments().get(gap)).value();
  }

  /** The cells that were cited. */
  public CellSet picked() {
    return cited.cells();
  }

  public DigitSet candidates(String... gaps) {
    return board.candidates(cells(gaps));
  }

  /** Where the sentence's digit fits, among the cells or houses in these gaps. */
  public CellSet places(String... gaps) {
    return board.places(digit()).and(cells(gaps));
  }

  /** Whether the sentence's digit fits in all these cells, of which there is at least one. */
  public boolean fits(String gap) {
    return !cells(gap).isEmpty() && places(gap).equals(cells(gap));
  }

  public boolean within(String inner, String... outer) {
    return cells(outer).containsAll(cells(inner));
  }

  /** Whether every cell of one gap sees every cell of the other. */
  public boolean sees(String one, String other) {
    return seeing(cells(other)).containsAll(cells(one));
  }

  /** Whether the second gap has cells, and no cell of the first sees any of them. */
  public boolean blind(String one, String other) {
    return !cells(other).isEmpty()
        && cells(other).stream().noneMatch(cell -> seeing(CellSet.of(cell)).intersects(cells(one)));
  }

  public CellSet seeing(CellSet cells) {
    return board.geometry().commonPeers(cells);
  }

  public int housesHolding(CellSet cells) {
    return board.geometry().housesHolding(cells).size();
  }

  /** How many houses of a kind the cells touch. */
  public long spread(CellSet cells, House.Kind kind) {
    return cells.stream().map(cell -> board.geometry().houseOf(kind, cell)).distinct().count();
  }

  /** The conclusion that is objected to. */
  public Conclusion target() {
    return about.get(0);
  }

  public boolean targetIsPlacement() {
    return target() instanceof Placement;
  }

  /** Whether it objects to removing one of the pattern's digits. */
  public boolean targetsOwnDigit() {
    return !targetIsPlacement() && cited.digits().contains(target().digit());
  }

  public boolean targetsOtherDigit() {
    return !cited.digits().contains(target().digit());
  }

  public boolean targetsOwnCell() {
    return picked().contains(target().cell());
  }

  public List<String> items(String gap) {
    return ((Argument.Items) message.arguments().get(gap)).items();
  }
}
