package sudokututor.core.justify;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Ladder;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.explain.Slide;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Placement;
import sudokututor.core.proof.Proof;
import sudokututor.core.proof.Truth;
import sudokututor.core.technique.Catalogue;

/**
 * Why a supposition fails: it leads to a broken rule, directly or whichever digit one more cell
 * takes. The proof gives the opposite of the supposition.
 */
public record Disproof(Beat summary, List<Slide> slides, Proof proof) {
  private static final int MOST_CASES = 3;

  /** The shortest disproof found of a supposition about a candidate that the board has. */
  public static Optional<Disproof> of(Board board, Conclusion supposed, Ladder ladder) {
    Board start = board.apply(supposed);
    return DeadEnd.from(board, List.of(supposed), ladder)
        .map(end -> new Disproof(end.summary(), end.slides(), new Proof(end.truths())))
        .or(() -> bestFork(start).flatMap(fork -> byCases(start, fork)))
        .map(rest -> rest.supposing(board, supposed));
  }

  private Disproof supposing(Board board, Conclusion supposed) {
    Message suppose =
        Message.of("argument.suppose").with("clause", JudgePhrases.supposition(supposed));
    Mark mark = Mark.of(Role.SUPPOSED, supposed.candidate());
    List<Slide> all = new ArrayList<>();
    all.add(new Slide(board, Beat.remark(suppose, mark)));
    all.addAll(slides);
    all.add(new Slide(board, JudgePhrases.about("argument.so", List.of(supposed.opposite()))));
    return new Disproof(
        Beat.remark(JudgePhrases.sentences(List.of(suppose, summary.message())), mark)
            .marking(summary.marks()),
        all,
        new Proof(proof.truths().stream().distinct().toList()));
  }

  /** The cell whose every candidate fails by singles, in the fewest steps altogether. */
  private static Optional<Cell> bestFork(Board start) {
    Optional<Cell> best = Optional.empty();
    int fewest = Integer.MAX_VALUE;
    for (int cases = 2; cases <= MOST_CASES && best.isEmpty(); cases++) {
      for (Cell cell : new Analysis(start).cellsWithCandidates(cases, cases)) {
        int length = lengthOfCases(start, cell);
        if (length < fewest) {
          best = Optional.of(cell);
          fewest = length;
        }
      }
    }
    return best;
  }

  private static int lengthOfCases(Board start, Cell fork) {
    int length = 0;
    for (int digit : start.candidates(fork)) {
      Optional<List<Deduction>> steps =
          Derivation.ofContradiction(start.apply(new Placement(fork, digit)), Catalogue.singles());
      if (steps.isEmpty()) {
        return Integer.MAX_VALUE;
      }
      length += steps.get().size();
    }
    return length;
  }

  private static Optional<Disproof> byCases(Board start, Cell fork) {
    DigitSet digits = start.candidates(fork);
    Mark choice = Mark.of(Role.PATTERN, CellSet.of(fork), digits);
    List<Truth> truths = new ArrayList<>(List.of(new Truth.OfCell(fork)));
    List<Slide> slides = new ArrayList<>();
    slides.add(new Slide(start, Beat.remark(aboutFork("argument.fork", fork, digits), choice)));
    for (int digit : digits) {
      Placement tried = new Placement(fork, digit);
      Optional<DeadEnd> end = DeadEnd.from(start, List.of(tried), Catalogue.singles());
      if (end.isEmpty()) {
        return Optional.empty();
      }
      String key = digit == digits.first() ? "argument.first-case" : "argument.next-case";
      Mark mark = Mark.of(Role.SUPPOSED, tried.candidate());
      slides.add(new Slide(start, Beat.remark(JudgePhrases.about(key, tried.candidate()), mark)));
      slides.addAll(end.get().slides());
      truths.addAll(end.get().truths());
    }
    Beat summary = Beat.remark(aboutFork("argument.every-case", fork, digits), choice);
    return Optional.of(new Disproof(summary, slides, new Proof(truths)));
  }

  private static Message aboutFork(String key, Cell fork, DigitSet digits) {
    return Message.of(key).with("cell", fork).with("digits", digits);
  }
}
