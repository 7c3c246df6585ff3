package sudokututor.lessons.dialogue;

import java.util.Optional;
import java.util.stream.Stream;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.reasoning.Link;
import sudokututor.core.reasoning.Node;

/** Tells at sight which links a board has, between candidates or groups of one digit. */
public final class Links {
  private Links() {}

  static boolean holds(Board board, Link link) {
    return link.strong()
        ? isStrong(board, link.from(), link.to())
        : isWeak(board, link.from(), link.to());
  }

  /** Whether the two cannot both be true. */
  public static boolean isWeak(Board board, Node one, Node other) {
    return !one.overlaps(other) && one.excludes(other, board.geometry());
  }

  /** Whether the two are all that a cell, or a house for one digit, has left. */
  public static boolean isStrong(Board board, Node one, Node other) {
    if (one.digit() != other.digit()) {
      return !one.isGroup()
          && one.cells().equals(other.cells())
          && board.candidates(one.cells()).equals(DigitSet.of(one.digit(), other.digit()));
    }
    CellSet both = one.cells().or(other.cells());
    return !one.overlaps(other)
        && board.geometry().housesHolding(both).stream()
            .anyMatch(house -> both.containsAll(board.places(one.digit(), house)));
  }

  /** The candidate that {@code from} rules out, and without which {@code to} must be true. */
  static Optional<Node> bridge(Board board, Node from, Node to) {
    return Stream.concat(
            board.candidates(to.cells()).stream().mapToObj(digit -> new Node(digit, to.cells())),
            board.places(to.digit()).stream().map(cell -> Node.of(to.digit(), cell)))
        .filter(lost -> isWeak(board, from, lost) && isStrong(board, lost, to))
        .findFirst();
  }
}
