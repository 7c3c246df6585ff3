package sudokututor.core.technique;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiConsumer;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Recognition;
import sudokututor.core.deduce.Technique;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.technique.WrongAnswers.Slip;

/** Checks that cite an instance unchanged, on a board that has changed. */
public final class ChangedBoards {
  private static final int DRILLS = 20;

  private ChangedBoards() {}

  /** A pattern that has nothing left to remove is still the pattern. */
  public static void assertKnownWhenSpent(String... ids) {
    forEachDrill(
        ids,
        (board, step) -> {
          Slip spent = new Slip(board.apply(step.conclusions()), step.citation(), List.of());
          assertThat(spent.putTo(Catalogue.get(step.technique().value())))
              .as("%s", spent)
              .isInstanceOf(Recognition.Match.class);
        });
  }

  /** If candidates that come back spoil a pattern, the cause points at one of their cells. */
  public static void assertSpoilerIsBlamed(String... ids) {
    Random random = new Random(3);
    List<Slip> refused = new ArrayList<>();
    forEachDrill(
        ids,
        (board, step) -> {
          Citation cited = Citation.of(step.citation().cells(), step.citation().digits());
          for (Board spoiled : new WrongAnswers(board, step, random).spoiledBoards(8)) {
            Slip slip = new Slip(spoiled, cited, List.of());
            if (slip.putTo(Catalogue.get(step.technique().value()))
                instanceof Recognition.Flawed flawed) {
              assertThat(blamed(flawed.cause()).intersects(spoiled.cellsChangedSince(board)))
                  .as("%s blames the spoiler: %s", step.technique(), slip)
                  .isTrue();
              refused.add(slip);
            }
          }
        });
    assertThat(refused).hasSizeGreaterThan(DRILLS);
  }

  private static CellSet blamed(Beat cause) {
    CellSet cells = CellSet.EMPTY;
    for (Mark mark : cause.marks()) {
      if (mark instanceof Mark.OnCells on && on.role() == Role.FLAW) {
        cells = cells.or(on.cells());
      } else if (mark instanceof Mark.OnCandidates on && on.role() == Role.FLAW) {
        cells = cells.or(on.cells());
      }
    }
    return cells;
  }

  private static void forEachDrill(String[] ids, BiConsumer<Board, Deduction> check) {
    for (String id : ids) {
      Technique technique = Catalogue.get(id);
      for (Board board : SamplePositions.drills(technique.id(), DRILLS)) {
        check.accept(board, technique.findFirst(new Analysis(board)).orElseThrow());
      }
    }
  }
}
