package sudokututor.core.technique.singledigit;

import java.util.List;
import java.util.Optional;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.ReasonedDeduction;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Explanation;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Message;
import sudokututor.core.explain.Role;
import sudokututor.core.explain.Stage;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.House;
import sudokututor.core.narration.Narrator;
import sudokututor.core.reasoning.Reasoning;
import sudokututor.core.reasoning.StrongLink;
import sudokututor.core.technique.engine.GuaranteedDigits;
import sudokututor.core.technique.engine.Marks;

/**
 * Two strong links whose inner ends share a house, the joint. The joint has the digit only once, so
 * one of the outer ends has it, and the targets see both of them.
 *
 * @param first from an outer end to the joint
 * @param second from the joint to the other outer end
 */
record JoinedLinks(
    TechniqueId technique,
    Board board,
    StrongLink first,
    House joint,
    StrongLink second,
    CellSet targets)
    implements ReasonedDeduction {
  CellSet cells() {
    return first.cells().or(second.cells());
  }

  /** Whether it has all that is cited. */
  boolean fits(Citation cited) {
    return cells().containsAll(cited.cells())
        && cited.houses().stream()
            .allMatch(
                house ->
                    house.equals(joint)
                        || house.cells().containsAll(first.cells())
                        || house.cells().containsAll(second.cells())
                        || (second.to().isGroup()
                            && house.cells().containsAll(second.to().cells())));
  }

  @Override
  public List<Conclusion> conclusions() {
    return board.eliminations(targets, digit());
  }

  @Override
  public Reasoning reasoning() {
    return Reasoning.Cases.ofChain(List.of(first, second));
  }

  @Override
  public Citation citation() {
    return new Citation(cells(), digit(), houses());
  }

  @Override
  public Explanation explain() {
    List<Beat> opening =
        List.of(
            technique.announce(),
            new Beat(Stage.WHERE, say("where"), Marks.on(houses())),
            new Beat(Stage.DIGITS, say("digits"), Marks.on(houses())),
            new Beat(Stage.PATTERN, say("pattern"), Marks.on(houses(), pattern())));
    return new Narrator(board, opening).explain(reasoning(), conclusions());
  }

  @Override
  public Optional<Beat> whyNot(Conclusion conclusion) {
    return new GuaranteedDigits(board, first.from().cells().or(second.to().cells()), digit())
        .whyNot(conclusion, List.of(pattern()));
  }

  private DigitSet digit() {
    return DigitSet.of(first.from().digit());
  }

  private List<House> houses() {
    return List.of(first.house(board.geometry()), second.house(board.geometry()));
  }

  private Message say(String part) {
    return Message.of(technique + "." + part)
        .with("digit", digit())
        .with("first", houses().get(0))
        .with("second", houses().get(1))
        .with("joint", joint)
        .with("start", first.from().cells())
        .with("near", first.to().cells())
        .with("next", second.from().cells())
        .with("end", second.to().cells())
        .with("group", second.cells());
  }

  private Mark pattern() {
    return Mark.of(Role.PATTERN, cells(), digit());
  }
}
