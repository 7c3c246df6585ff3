package sudokututor.lessons.coach;

import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.DigitSet;
import sudokututor.lessons.exercise.paper.PaperStep;
import sudokututor.lessons.exercise.paper.TwoPlaces;
import sudokututor.lessons.game.Sheet;

/** Chooses hints for a learner who sees no candidates but those that they have written. */
final class PaperHints {
  private PaperHints() {}

  /** What the digits alone show comes first, and then what follows from the learner's own marks. */
  static Optional<Hint> find(Sheet sheet) {
    Board bare = sheet.board().withPlainCandidates();
    Comparator<PaperStep> writtenFirst =
        Comparator.comparing(
            step -> step.marks().filter(marks -> !isWritten(marks, sheet)).isPresent());
    return Stream.of(bare, new VisibleBoard(sheet).board())
        .flatMap(board -> PaperStep.allOn(board).stream())
        .min(writtenFirst)
        .map(step -> new Hint(step.board(), step, 0));
  }

  private static boolean isWritten(TwoPlaces marks, Sheet sheet) {
    return marks.cells().stream()
        .allMatch(
            cell ->
                sheet
                    .corners()
                    .getOrDefault(cell, DigitSet.EMPTY)
                    .or(sheet.notes().getOrDefault(cell, DigitSet.EMPTY))
                    .containsAll(marks.digits()));
  }
}
