package sudokututor.core.technique.wing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Recognition;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;
import sudokututor.core.reasoning.StrongLink;
import sudokututor.core.technique.engine.ListedPattern;
import sudokututor.core.technique.engine.link.Incidence;
import sudokututor.core.technique.engine.link.LinkChecks;
import sudokututor.core.technique.engine.link.LinkIndex;

/**
 * A cell with two candidates, x and y, and two strong links that meet in one cell: one on y that
 * starts in sight of the first cell, and one on x. Either the first cell or the far end is x.
 */
public final class MWing extends ListedPattern<MWingDeduction> {
  private static final int CELLS = 4;

  public MWing() {
    super("m-wing");
  }

  @Override
  protected List<MWingDeduction> instances(Analysis position) {
    return list(position, true);
  }

  @Override
  protected List<MWingDeduction> promising(Analysis position, CellSet changed) {
    return list(position, false);
  }

  private List<MWingDeduction> list(Analysis position, boolean idleToo) {
    LinkIndex index = LinkIndex.of(position);
    List<MWingDeduction> found = new ArrayList<>();
    for (StrongLink pair : index.inCells()) {
      addFrom(index, pair, idleToo, found);
      addFrom(index, pair.reversed(), idleToo, found);
    }
    return found;
  }

  private void addFrom(
      LinkIndex index, StrongLink pair, boolean idleToo, List<MWingDeduction> found) {
    Board board = index.board();
    Geometry geometry = board.geometry();
    Cell start = pair.from().cells().first();
    int kept = pair.from().digit();
    int carried = pair.to().digit();
    CellSet threatened = board.places(kept).and(geometry.peers(start));
    for (Cell corner : board.places(kept).and(board.places(carried)).without(start)) {
      int leaving = Incidence.number(new Candidate(corner, kept));
      int arriving = Incidence.number(new Candidate(corner, carried));
      for (int in = 1; in < Incidence.SIDES; in++) {
        int near = index.partner(arriving, in);
        for (int out = 1;
            out < Incidence.SIDES
                && near != Incidence.NONE
                && geometry.sees(Incidence.cell(near), start);
            out++) {
          int end = index.partner(leaving, out);
          if (end != Incidence.NONE
              && (idleToo || threatened.intersects(geometry.peers(Incidence.cell(end))))) {
            StrongLink first = index.link(near, arriving, index.incidence().truth(arriving, in));
            StrongLink second = index.link(leaving, end, index.incidence().truth(leaving, out));
            add(new MWingDeduction(id(), board, pair, first, second), found);
          }
        }
      }
    }
  }

  /** A box and a line may make the same link, and four cells of one house are no wing. */
  private static void add(MWingDeduction wing, List<MWingDeduction> found) {
    if (wing.cells().size() == CELLS
        && wing.board().geometry().housesHolding(wing.cells()).isEmpty()
        && found.stream().noneMatch(wing::hasSameNodes)) {
      found.add(wing);
    }
  }

  @Override
  protected DigitSet digitsOf(MWingDeduction wing) {
    return wing.board().candidates(wing.pair().cells());
  }

  @Override
  protected Optional<Recognition> plainFlaw(Board board, CellSet cells) {
    Optional<Recognition> wrong = WingChecks.wrongCells(id(), board, cells, CELLS);
    return wrong.isEmpty() && cells.size() == CELLS && pairsAmong(board, cells).isEmpty()
        ? WingChecks.flawed(
            Message.of("m-wing.no-pair").with("cells", cells), Mark.of(Role.FLAW, cells))
        : wrong;
  }

  /** The usual slip is a house with a third place, so it looks for the shape with that allowed. */
  @Override
  protected Optional<Recognition> diagnose(Board board, CellSet cells) {
    if (cells.size() < CELLS) {
      return Optional.empty();
    }
    for (Cell start : pairsAmong(board, cells)) {
      for (Cell near : cells.and(board.geometry().peers(start))) {
        for (Cell corner : cells.without(start).without(near)) {
          Cell end = cells.minus(CellSet.of(start, near, corner)).first();
          Optional<Recognition> loose =
              looseLink(board, start, CellSet.of(near, corner), CellSet.of(corner, end));
          if (loose.isPresent()) {
            return loose;
          }
        }
      }
    }
    return WingChecks.flawed(
        Message.of("m-wing.no-shape").with("cells", cells), Mark.of(Role.FLAW, cells));
  }

  private static Optional<Recognition> looseLink(
      Board board, Cell start, CellSet first, CellSet second) {
    for (int carried : board.candidates(start)) {
      int kept = board.candidates(start).without(carried).first();
      if (isWeakLink(board, carried, first) && isWeakLink(board, kept, second)) {
        return thirdPlace(board, carried, first).or(() -> thirdPlace(board, kept, second));
      }
    }
    return Optional.empty();
  }

  private static boolean isWeakLink(Board board, int digit, CellSet ends) {
    return board.places(digit).containsAll(ends) && !board.geometry().housesHolding(ends).isEmpty();
  }

  private static Optional<Recognition> thirdPlace(Board board, int digit, CellSet ends) {
    House house = LinkChecks.tightestHouse(board, digit, ends);
    return board.places(digit, house).size() == 2
        ? Optional.empty()
        : Optional.of(new Recognition.Flawed(LinkChecks.thirdPlace(board, digit, house, ends)));
  }

  private static CellSet pairsAmong(Board board, CellSet cells) {
    return cells.filter(cell -> board.candidates(cell).size() == 2);
  }
}
