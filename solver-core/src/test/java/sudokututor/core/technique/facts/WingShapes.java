package sudokututor.core.technique.facts;

import static sudokututor.core.grid.House.Kind.BOX;
import static sudokututor.core.technique.Definition.subsets;

import java.util.ArrayList;
import java.util.List;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;

/** The parts of wings, by brute force. */
public final class WingShapes {
  private WingShapes() {}

  /** An M-Wing: one of its two ends is the digit. */
  public record MWing(CellSet cells, Cell corner, CellSet ends, int digit) {}

  /** The M-Wings among these cells. */
  public static List<MWing> mWings(Board board, CellSet cells) {
    StrongLinks links = new StrongLinks(board);
    List<MWing> all = new ArrayList<>();
    CellSet pairs = cells.filter(cell -> board.candidates(cell).size() == 2);
    for (Candidate start : links.candidates(pairs, board.geometry().digits())) {
      DigitSet carried = board.candidates(start.cell()).without(start.digit());
      for (Candidate near : links.candidates(board.geometry().peers(start.cell()), carried)) {
        for (Candidate corner : links.inHouses(near)) {
          for (Candidate end : links.inHouses(new Candidate(corner.cell(), start.digit()))) {
            CellSet four = CellSet.of(start.cell(), near.cell(), corner.cell(), end.cell());
            all.add(
                new MWing(
                    four, corner.cell(), CellSet.of(start.cell(), end.cell()), start.digit()));
          }
        }
      }
    }
    return all.stream()
        .filter(it -> it.cells().size() == 4 && cells.containsAll(it.cells()))
        .filter(it -> board.geometry().housesHolding(it.cells()).isEmpty())
        .toList();
  }

  /** The digits that could appear twice among the cells. */
  public static DigitSet free(Board board, CellSet cells) {
    DigitSet free = DigitSet.EMPTY;
    for (List<Cell> two : subsets(cells.toList(), 2)) {
      if (!board.geometry().sees(two.get(0), two.get(1))) {
        free = free.or(board.candidates(two.get(0)).and(board.candidates(two.get(1))));
      }
    }
    return free;
  }

  public static boolean bridges(Board board, CellSet link, CellSet twins) {
    return link.size() == 2
        && !link.intersects(twins)
        && link.stream()
            .anyMatch(
                end ->
                    board.geometry().sees(end, twins.first())
                        && board.geometry().sees(link.without(end).first(), twins.toList().get(1)));
  }

  /** The box of their chute that holds neither, if they share a chute. */
  public static List<House> thirdBox(Board board, CellSet twins) {
    Geometry geometry = board.geometry();
    return geometry.houses(BOX).stream()
        .filter(box -> !box.cells().intersects(twins.or(geometry.commonPeers(twins))))
        .filter(
            box -> twins.stream().allMatch(twin -> geometry.peers(twin).intersects(box.cells())))
        .toList();
  }

  public static DigitSet present(Board board, CellSet cells) {
    return board.candidates(cells).or(board.digitsIn(cells));
  }

  /** The pairs of cells with the same two candidates that do not see each other. */
  public static List<CellSet> twins(Board board, CellSet cells) {
    return subsets(cells.filter(cell -> board.candidates(cell).size() == 2).toList(), 2).stream()
        .map(CellSet::of)
        .filter(
            two ->
                board.candidates(two).size() == 2 && board.geometry().housesHolding(two).isEmpty())
        .toList();
  }
}
