package sudokututor.lessons.dialogue;

import java.util.List;
import sudokututor.core.deduce.Citation;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Elimination;

/** Something the learner does. */
public sealed interface Command {
  /** The actions that are not answers. Most can be typed as a word too. */
  enum Verb implements Command {
    CONTINUE,
    BACK,
    SKIP,
    UNDO,
    HINT,
    REVEAL,
    /** Let the tutor take over a long exercise. */
    FINISH,
    /** The next moment of something that is being watched. */
    TICK
  }

  /** A reply to the open question. */
  sealed interface Answer extends Command {}

  /** Cells and candidates picked on the board. */
  record Picked(CellSet cells, List<Candidate> candidates) implements Answer {
    public Picked {
      candidates = List.copyOf(candidates);
    }

    public static Picked of(Cell cell) {
      return new Picked(CellSet.of(cell), List.of());
    }

    public static Picked of(Candidate candidate) {
      return new Picked(CellSet.EMPTY, List.of(candidate));
    }

    public Citation citation() {
      return Citation.of(
          cells.or(CellSet.of(candidates.stream().map(Candidate::cell).toList())),
          DigitSet.of(candidates.stream().mapToInt(Candidate::digit).toArray()));
    }

    public List<Conclusion> asEliminations() {
      return candidates.stream()
          .<Conclusion>map(pick -> new Elimination(pick.cell(), pick.digit()))
          .toList();
    }

    public List<Conclusion> asPlacements() {
      return asEliminations().stream().map(Conclusion::opposite).toList();
    }
  }

  record Typed(String text) implements Answer {}

  /** "There is none here." */
  record ThereIsNone() implements Answer {}
}
