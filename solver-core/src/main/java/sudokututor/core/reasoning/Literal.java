package sudokututor.core.reasoning;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.Placement;

/**
 * A statement about these digits in these cells. If it holds, at least one of those candidates is
 * true; if not, none is. "r1c2 is not 4" and "r1c2 or r1c3 is 4" are both literals.
 */
public record Literal(CellSet cells, DigitSet digits, boolean holds) {
  public static Literal of(Node node, boolean holds) {
    return new Literal(node.cells(), DigitSet.of(node.digit()), holds);
  }

  public static Literal of(Candidate candidate, boolean holds) {
    return new Literal(CellSet.of(candidate.cell()), DigitSet.of(candidate.digit()), holds);
  }

  public static Literal of(Conclusion conclusion) {
    return of(conclusion.candidate(), conclusion instanceof Placement);
  }

  public Literal negated() {
    return new Literal(cells, digits, !holds);
  }

  /** What it speaks of, for a literal on one digit. */
  public Node node() {
    return new Node(digits.first(), cells);
  }

  public boolean isOnOneCell() {
    return cells.hasOneIn(cells);
  }

  public boolean mentions(Candidate candidate) {
    return cells.contains(candidate.cell()) && digits.contains(candidate.digit());
  }

  /** Whether the other says no more than this one does. */
  public boolean implies(Literal other) {
    return holds == other.holds && (holds ? other.covers(this) : covers(other));
  }

  /** The index of the first of these facts that implies it, or -1. */
  int firstSourceIn(List<Literal> facts) {
    for (int at = 0; at < facts.size(); at++) {
      if (facts.get(at).implies(this)) {
        return at;
      }
    }
    return -1;
  }

  private boolean covers(Literal other) {
    return cells.containsAll(other.cells) && digits.containsAll(other.digits);
  }

  /** Whether the conclusion follows at a glance: this says so, or clashes with its candidate. */
  public boolean gives(Conclusion conclusion, Geometry geometry) {
    if (implies(of(conclusion))) {
      return true;
    }
    if (!holds || conclusion instanceof Placement) {
      return false;
    }
    return digits.contains(conclusion.digit())
        ? digits.size() == 1 && geometry.peers(conclusion.cell()).containsAll(cells)
        : isOnOneCell() && cells.contains(conclusion.cell());
  }

  /** The candidates that it speaks of, and those of its digits that are already in its cells. */
  public List<Candidate> options(Board board) {
    List<Candidate> options = new ArrayList<>();
    for (Cell cell : cells) {
      for (int digit : digits) {
        if (board.candidates(cell).contains(digit) || board.digit(cell) == digit) {
          options.add(new Candidate(cell, digit));
        }
      }
    }
    return options;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Literal that
        && holds == that.holds
        && cells.equals(that.cells)
        && digits.equals(that.digits);
  }

  @Override
  public int hashCode() {
    return 31 * cells.hashCode() + 2 * digits.bits() + (holds ? 1 : 0);
  }

  @Override
  public String toString() {
    return cells + (holds ? "=" : "<>") + digits;
  }
}
