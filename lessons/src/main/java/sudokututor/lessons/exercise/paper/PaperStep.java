package sudokututor.lessons.exercise.paper;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Step;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Explanation;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.explain.Stage;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.House;
import sudokututor.core.grid.Placement;
import sudokututor.core.technique.Catalogue;

/**
 * A digit that can be placed with no list of candidates: a single that the digits on the board
 * show, perhaps with the help of one set of pencil marks.
 */
public record PaperStep(Board board, Deduction single, Optional<TwoPlaces> marks) implements Step {
  /** Easiest to see first: full houses, cross-hatching, lines, counting, then what needs marks. */
  public static List<PaperStep> allOn(Board board) {
    List<PaperStep> steps = new ArrayList<>();
    singles(board).forEach(single -> steps.add(new PaperStep(board, single, Optional.empty())));
    Set<Conclusion> plain = steps.stream().map(PaperStep::placement).collect(Collectors.toSet());
    for (TwoPlaces marks : TwoPlaces.usefulOn(board)) {
      singles(board.apply(marks.eliminations(board)))
          .filter(single -> !plain.containsAll(single.conclusions()))
          .forEach(single -> steps.add(new PaperStep(board, single, Optional.of(marks))));
    }
    return steps;
  }

  private static Stream<Deduction> singles(Board board) {
    Analysis position = new Analysis(board);
    Comparator<Deduction> boxesFirst =
        Comparator.comparing(
            single ->
                single.citation().houses().stream().noneMatch(it -> it.kind() == House.Kind.BOX));
    return Stream.of("full-house", "hidden-single", "naked-single")
        .flatMap(id -> Catalogue.get(id).findAll(position).stream().sorted(boxesFirst));
  }

  public Placement placement() {
    return (Placement) single.conclusions().get(0);
  }

  /** The marks' technique if it needs marks, or else the single's. */
  @Override
  public TechniqueId technique() {
    return marks.map(TwoPlaces::technique).orElse(single.technique());
  }

  @Override
  public List<Conclusion> conclusions() {
    return single.conclusions();
  }

  @Override
  public Explanation explain() {
    return new Explanation(hints());
  }

  /** Where to look, then the marks that help, then the reason and the result. */
  List<Beat> hints() {
    List<Beat> beats = new ArrayList<>(beats(Stage.WHERE, Stage.DIGITS));
    if (single.citation().houses().isEmpty()) {
      Cell cell = placement().cell();
      beats =
          new ArrayList<>(
              List.of(
                  Beat.remark(
                      Message.of("paper.count").with("cell", cell), Mark.of(Role.NAMED, cell))));
    }
    beats.addAll(reasons());
    return beats;
  }

  List<Beat> reasons() {
    return Stream.concat(
            marks.stream().map(helping -> helping.explain(board)),
            beats(Stage.WHY, Stage.RESULT).stream())
        .toList();
  }

  private List<Beat> beats(Stage... stages) {
    return single.explain().beats().stream()
        .filter(beat -> List.of(stages).contains(beat.stage()))
        .toList();
  }
}
