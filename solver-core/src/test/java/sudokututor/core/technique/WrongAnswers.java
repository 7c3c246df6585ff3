package sudokututor.core.technique;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Recognition;
import sudokututor.core.deduce.Technique;
import sudokututor.core.format.PositionLine;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Elimination;
import sudokututor.core.grid.House;
import sudokututor.core.proof.Truth;
import sudokututor.core.search.Solutions;

/** Answers that are nearly right: an instance, with one thing changed in it or on its board. */
public final class WrongAnswers {
  private final Board board;
  private final Deduction step;
  private final Citation right;
  private final Random random;

  /** What is cited on a board, and the conclusions that it is meant to give. */
  public record Slip(Board board, Citation cited, List<Conclusion> aims) {
    public Recognition putTo(Technique technique) {
      return technique.recognise(new Analysis(board), cited, aims);
    }

    @Override
    public String toString() {
      return cited + " for " + aims + " in " + PositionLine.write(board);
    }
  }

  public WrongAnswers(Board board, Deduction step, Random random) {
    this.board = board;
    this.step = step;
    this.right = step.citation();
    this.random = random;
  }

  /** So many of each kind. */
  public List<Slip> some(int each) {
    List<Slip> slips = new ArrayList<>();
    for (Board changed : changedBoards(each)) {
      slips.add(new Slip(changed, inPart(right), aims()));
    }
    for (int count = 0; count < each; count++) {
      for (Citation cited : miscitations()) {
        slips.add(new Slip(board, inPart(cited), aims()));
      }
    }
    return slips;
  }

  /** Boards with a candidate more where the proof looks, or one fewer in the pattern. */
  List<Board> changedBoards(int each) {
    List<Board> boards = new ArrayList<>(spoiledBoards(2 * each));
    Board solution = Solutions.of(board).unique().orElseThrow();
    List<Conclusion> removals =
        board.eliminations(right.cells(), board.geometry().digits()).stream()
            .filter(solution::shows)
            .toList();
    sample(removals, each).forEach(removal -> boards.add(board.apply(removal)));
    return boards;
  }

  List<Board> spoiledBoards(int most) {
    return sample(spoilers(), most).stream().map(this::restoring).toList();
  }

  private List<Citation> miscitations() {
    CellSet cells = right.cells();
    Cell dropped = any(cells.toList());
    Cell added = stranger(dropped);
    int digit = 1 + random.nextInt(board.geometry().size());
    List<House> houses = new ArrayList<>(sample(right.houses(), right.houses().size()));
    if (!houses.isEmpty() && random.nextInt(4) > 0) {
      houses.remove(0);
    }
    houses.add(any(board.geometry().housesHolding(CellSet.of(added))));
    DigitSet digits = random.nextBoolean() ? DigitSet.of(digit) : right.digits().toggle(digit);
    return List.of(
        citing(cells.without(dropped)),
        citing(cells.with(added)),
        citing(cells.without(dropped).with(added)),
        citing(cells.without(dropped).with(stranger(any(cells.toList())))),
        citing(CellSet.of(sample(cells.toList(), 1 + random.nextInt(cells.size()))).with(added)),
        new Citation(cells, digits, right.houses()),
        new Citation(cells, right.digits(), houses.stream().distinct().toList()));
  }

  private Citation citing(CellSet cells) {
    return new Citation(cells, right.digits(), right.houses());
  }

  /** Learners give cells, digits or houses, and seldom all three. */
  private Citation inPart(Citation cited) {
    return switch (random.nextInt(6)) {
      case 0 -> cited;
      case 1 -> new Citation(CellSet.EMPTY, cited.digits(), cited.houses());
      case 2, 3 -> Citation.of(cited.cells());
      default -> Citation.of(cited.cells(), cited.digits());
    };
  }

  private List<Conclusion> aims() {
    return random.nextBoolean() ? List.of() : step.conclusions().subList(0, 1);
  }

  /** A cell outside the pattern that could be taken for this one, more often than not. */
  private Cell stranger(Cell near) {
    CellSet open = board.emptyCells().minus(right.cells());
    CellSet alike =
        open.filter(
            cell ->
                random.nextBoolean()
                    ? board.geometry().sees(cell, near)
                    : board.candidates(near).containsAll(board.candidates(cell)));
    boolean wild = alike.isEmpty() || random.nextInt(8) == 0;
    return any((wild ? board.geometry().cells().minus(right.cells()) : alike).toList());
  }

  /** The candidates that are gone, that no given rules out, and that the proof would miss. */
  private List<Candidate> spoilers() {
    List<Truth> truths = step.proof().truths();
    Board puzzle = board.puzzle();
    return truths.stream()
        .flatMap(truth -> truth.options(puzzle).stream())
        .filter(option -> board.shows(new Elimination(option.cell(), option.digit())))
        .distinct()
        .toList();
  }

  /** The board with the candidate back, and without the placed digits that stood in its way. */
  private Board restoring(Candidate spoiler) {
    CellSet inTheWay =
        board
            .cellsHolding(spoiler.digit())
            .and(board.geometry().peers(spoiler.cell()))
            .with(spoiler.cell());
    Board open = board.puzzle().apply(board.placements(board.filledCells().minus(inTheWay)));
    return open.apply(
        open.eliminations(open.emptyCells(), board.geometry().digits()).stream()
            .filter(removal -> board.shows(removal) && !removal.candidate().equals(spoiler))
            .toList());
  }

  private <T> T any(List<T> items) {
    return items.get(random.nextInt(items.size()));
  }

  private <T> List<T> sample(List<T> items, int most) {
    List<T> shuffled = new ArrayList<>(items);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, Math.min(most, shuffled.size()));
  }
}
