package sudokututor.lessons.mining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import sudokututor.core.assess.ReasonJudge;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Recognition;
import sudokututor.core.deduce.Technique;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.technique.Catalogue;

/** Finds what would be a technique's pattern, were it not for one candidate or one empty cell. */
record LookAlikes(DrillRules rules) {
  private static final int MOST_CELLS = 8;

  /** The changes that might turn a look-alike into the real thing. */
  List<Conclusion> repairs(Board board) {
    List<Conclusion> removals = board.eliminations(board.emptyCells(), board.geometry().digits());
    // The first rung counts empty cells, so no removal can bring it about.
    return rules.excluded().rungs().isEmpty()
        ? removals.stream().map(Conclusion::opposite).toList()
        : removals;
  }

  /** The pattern that this repair would complete, unless easier steps would then do its work. */
  Optional<Citation> completedBy(Conclusion repair, Board board) {
    if (!board.has(repair.candidate())) {
      return Optional.empty();
    }
    Board repaired = board.apply(repair);
    return rules.instances(repaired).stream()
        .filter(pattern -> isFlawed(pattern.citation(), board))
        .filter(pattern -> rules.excluded().all(repaired).stream().noneMatch(overlaps(pattern)))
        .map(Deduction::citation)
        .findFirst();
  }

  /** A look-alike of few cells, which the technique faults for a cause of its own. */
  Optional<NearMiss> smallOneIn(Board board, Random random) {
    Technique technique = rules.technique();
    List<Conclusion> repairs = new ArrayList<>(repairs(board));
    Collections.shuffle(repairs, random);
    return repairs.stream()
        .map(board::apply)
        .filter(repaired -> Catalogue.singles().next(repaired).isEmpty())
        .flatMap(repaired -> technique.findFirst(new Analysis(repaired)).stream())
        .map(Deduction::citation)
        .filter(cited -> cited.cells().size() <= MOST_CELLS)
        .filter(
            cited ->
                ReasonJudge.recognise(board, technique, cited) instanceof Recognition.Flawed flawed
                    && !flawed.cause().message().key().startsWith("citation."))
        .findFirst()
        .map(cited -> new NearMiss(board, cited));
  }

  /** It is not the pattern, nor a step of another everyday technique. */
  private boolean isFlawed(Citation cited, Board board) {
    Analysis position = new Analysis(board);
    return rules.technique().recognise(position, cited) instanceof Recognition.Flawed
        && Catalogue.everyday().rungs().stream()
            .noneMatch(
                other ->
                    other.recognise(position, cited) instanceof Recognition.Match match
                        && !match.deduction().conclusions().isEmpty());
  }

  private static Predicate<Deduction> overlaps(Deduction pattern) {
    return other ->
        !Collections.disjoint(other.conclusions(), pattern.conclusions())
            || pattern.citation().cells().containsAll(other.citation().cells());
  }
}
