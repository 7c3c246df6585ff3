package sudokututor.tui.testing;

import java.util.List;
import sudokututor.core.explain.Mark;
import sudokututor.core.format.PositionLine;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.reasoning.Link;
import sudokututor.core.reasoning.Node;
import sudokututor.tui.picture.MarkedBoard;

/** Marked boards that the tests of the picture and of the text board share. */
public final class Sketches {
  public static final Board CLASSIC =
      PositionLine.parse(
          "530070000600195000098000060800060003400803001700020006060000280000419005000080079");

  /** The position of the alternating chain below. */
  public static final Board CHAINED =
      PositionLine.parse(
          "47523.18.62...8.3.83.......9....3.175.7..1..331.47....263....9519.35267.75..9.321");

  /** (6)r4c3=(6)r6c3-(6=5)r6c8-(5)r6c6=(5)r4c4 */
  public static final List<Link> CHAIN =
      List.of(
          link("6r4c3", "6r6c3", true),
          link("6r6c3", "6r6c8", false),
          link("6r6c8", "5r6c8", true),
          link("5r6c8", "5r6c6", false),
          link("5r6c6", "5r4c4", true));

  private Sketches() {}

  public static Link link(String from, String to, boolean strong) {
    return new Link(node(from), node(to), strong);
  }

  /** A candidate such as 6r4c3. */
  public static Node node(String name) {
    return Node.of(name.charAt(0) - '0', Cell.named(name.substring(1)));
  }

  public static MarkedBoard pencilled(Board board, Mark... marks) {
    return MarkedBoard.of(board, board.emptyCells(), List.of(marks));
  }

  public static MarkedBoard bare(Board board, Mark... marks) {
    return MarkedBoard.of(board, CellSet.EMPTY, List.of(marks));
  }

  /** The chain, with its last link as the current one. */
  public static MarkedBoard chain() {
    return pencilled(CHAINED)
        .marking(
            CHAIN.stream()
                .<Mark>map(link -> new Mark.OnLink(link, link.equals(CHAIN.get(CHAIN.size() - 1))))
                .toList());
  }
}
