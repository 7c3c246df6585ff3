package sudokututor.lessons.exercise.paper;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.House;

/**
 * Pencil marks by Snyder's rule: digits that have just these two places in a box. One digit points
 * along the line of its places. Two digits are a pair, which keeps every other digit out.
 */
public record TwoPlaces(House box, DigitSet digits, CellSet cells) {
  /** All that the rule marks on a board, each digit by itself. */
  public static List<TwoPlaces> marksOn(Board board) {
    List<TwoPlaces> marks = new ArrayList<>();
    for (House house : board.geometry().houses()) {
      for (int digit = 1; digit <= board.geometry().size(); digit++) {
        CellSet places = board.places(digit, house);
        if (house.kind() == House.Kind.BOX && places.size() == 2) {
          marks.add(new TwoPlaces(house, DigitSet.of(digit), places));
        }
      }
    }
    return marks;
  }

  /** The marks that rule something out: those that point, then the pairs. */
  static List<TwoPlaces> usefulOn(Board board) {
    List<TwoPlaces> marks = marksOn(board);
    List<TwoPlaces> all = new ArrayList<>(marks);
    for (TwoPlaces one : marks) {
      marks.stream()
          .filter(other -> other.cells.equals(one.cells))
          .filter(other -> other.digits.first() > one.digits.first())
          .forEach(
              other -> all.add(new TwoPlaces(one.box, one.digits.or(other.digits), one.cells)));
    }
    return all.stream().filter(one -> !one.eliminations(board).isEmpty()).toList();
  }

  public Mark mark(Role role) {
    return Mark.of(role, cells, digits);
  }

  public TechniqueId technique() {
    return new TechniqueId(isPair() ? "hidden-pair" : "pointing");
  }

  List<Conclusion> eliminations(Board board) {
    return isPair()
        ? board.eliminations(cells, board.geometry().digits().minus(digits))
        : line(board)
            .map(line -> board.eliminations(line.cells().minus(cells), digits))
            .orElse(List.of());
  }

  /** What the marks tell. They must be among those that {@link #usefulOn} gives. */
  Beat explain(Board board) {
    Message text =
        Message.of(isPair() ? "paper.pair" : "paper.pointing")
            .with("box", box)
            .with("digits", digits)
            .with("cells", cells);
    if (isPair()) {
      return Beat.remark(text, Mark.of(box), mark(Role.PATTERN));
    }
    House line = line(board).orElseThrow();
    return Beat.remark(text.with("line", line), Mark.of(line), mark(Role.PATTERN));
  }

  private boolean isPair() {
    return digits.size() == 2;
  }

  private Optional<House> line(Board board) {
    return board.geometry().housesHolding(cells).stream()
        .filter(house -> !house.equals(box))
        .findFirst();
  }
}
