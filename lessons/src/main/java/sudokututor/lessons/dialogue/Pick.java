package sudokututor.lessons.dialogue;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;

/** A cell, or one digit in it. The digit 0 stands for the whole cell. */
public record Pick(Cell cell, int digit) {
  public static Pick of(Cell cell) {
    return new Pick(cell, 0);
  }

  public static Pick of(Candidate candidate) {
    return new Pick(candidate.cell(), candidate.digit());
  }

  public Optional<Candidate> candidate() {
    return digit == 0 ? Optional.empty() : Optional.of(new Candidate(cell, digit));
  }

  public Mark mark(Role role) {
    return candidate().map(one -> Mark.of(role, one)).orElse(Mark.of(role, cell));
  }

  public static List<Candidate> candidatesIn(List<Pick> picks) {
    return picks.stream().flatMap(pick -> pick.candidate().stream()).toList();
  }

  /** These digits in each of the cells or, with no digits, the cells themselves. */
  public static List<Pick> each(CellSet cells, DigitSet digits) {
    return cells.stream()
        .flatMap(
            cell ->
                digits.isEmpty()
                    ? Stream.of(of(cell))
                    : digits.stream().mapToObj(digit -> new Pick(cell, digit)))
        .toList();
  }
}
