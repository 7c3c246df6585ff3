package sudokututor.core.technique;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Technique;
import sudokututor.core.format.PositionLine;
import sudokututor.core.generate.Generator;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.Symmetry;

/** A technique stated as plainly as it can be, by brute force, to hold its finder against. */
@FunctionalInterface
public interface Definition {
  /** Adds all that the technique gives on this board. */
  void conclude(Board board, Set<Conclusion> conclusions);

  /**
   * Between them, the finders of these techniques give just what the definition does. They are
   * tried on their drills, shuffled, on boards that differ from those by a candidate, and on 6x6
   * puzzles.
   */
  static void assertFinds(Definition definition, int drills, String... ids) {
    compare(definition, true, drills, ids);
  }

  /** The same for a definition that leaves out the technique's rarer forms. */
  static void assertFindsAtLeast(Definition definition, int drills, String... ids) {
    compare(definition, false, drills, ids);
  }

  private static void compare(Definition definition, boolean exact, int drills, String... ids) {
    int conclusions = 0;
    List<Technique> techniques = Stream.of(ids).map(Catalogue::get).toList();
    for (Technique drilled : techniques) {
      for (Board board : boards(drilled, drills)) {
        Set<Conclusion> defined = new HashSet<>();
        definition.conclude(board, defined);
        Analysis position = new Analysis(board);
        Set<Conclusion> found = new HashSet<>();
        for (Technique technique : techniques) {
          technique.findAll(position).forEach(step -> found.addAll(step.conclusions()));
        }
        if (!exact) {
          found.retainAll(defined);
        }
        assertThat(found).as(() -> PositionLine.write(board)).hasSameElementsAs(defined);
        conclusions += defined.size();
      }
    }
    assertThat(conclusions).isGreaterThanOrEqualTo(drills);
  }

  private static List<Board> boards(Technique technique, int drills) {
    Random random = new Random(2);
    List<Board> boards = new ArrayList<>();
    for (Board drill : SamplePositions.drills(technique.id(), drills)) {
      Board board = Symmetry.random(drill.geometry(), random).map(drill);
      Deduction step = technique.findFirst(new Analysis(board)).orElseThrow();
      boards.add(board);
      boards.addAll(new WrongAnswers(board, step, random).changedBoards(1));
    }
    // Boxes that are not square tell rows from columns.
    Stream.generate(() -> Generator.minimalPuzzle(Geometry.SIX, random))
        .limit(drills)
        .forEach(boards::add);
    return boards;
  }

  /** Every way to choose so many of the items. */
  static <T> List<List<T>> subsets(List<T> items, int size) {
    if (size == 0) {
      return List.of(List.of());
    }
    List<List<T>> all = new ArrayList<>();
    for (int last = size - 1; last < items.size(); last++) {
      for (List<T> others : subsets(items.subList(0, last), size - 1)) {
        List<T> chosen = new ArrayList<>(others);
        chosen.add(items.get(last));
        all.add(chosen);
      }
    }
    return all;
  }

  /** What follows if one of these cells holds the digit. */
  static List<Conclusion> oneOf(Board board, CellSet cells, int digit) {
    return board.eliminations(board.geometry().commonPeers(cells), DigitSet.of(digit));
  }
}
