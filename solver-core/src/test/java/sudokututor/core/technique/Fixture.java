package sudokututor.core.technique;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import sudokututor.core.assess.ReasonJudge;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Recognition;
import sudokututor.core.deduce.Technique;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Wording;
import sudokututor.core.format.PositionLine;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Conclusion;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.House;
import sudokututor.core.reasoning.Reasoning;
import sudokututor.core.reasoning.ReasoningChecker;
import sudokututor.core.technique.facts.FactCheck;

/**
 * One technique on one position from the generator, with its answers as English text. Each answer
 * goes through the {@link FactCheck} too.
 */
public record Fixture(Technique technique, Board board) {
  public static Fixture of(String technique, String position) {
    return new Fixture(Catalogue.get(technique), PositionLine.parse(position));
  }

  /** The conclusions of each instance, such as {@code r1c1<>4 r1c2<>4}. */
  public List<String> finds() {
    return technique.findAll(new Analysis(board)).stream().map(Fixture::conclusions).toList();
  }

  /** The reasoning for the pattern that is cited. */
  public String explains(String cited) {
    return match(cited).explain().toString();
  }

  /** The argument for the pattern that is cited, which must get past the checker. */
  public Reasoning argument(String cited) {
    Deduction step = match(cited);
    Reasoning argument = step.argument().orElseThrow();
    assertThat(ReasoningChecker.firstFlaw(board, argument, step.conclusions())).isEmpty();
    return argument;
  }

  /** What it makes of cells, digits and houses, written like {@code r1c1,r1c2 19 b1}. */
  public String answers(String cited) {
    return describe(recognise(cited, List.of()), Fixture::conclusions);
  }

  /** The same when they are cited for a conclusion. A match comes with its reasoning. */
  public String answersFor(String cited, String aim) {
    return describe(
        recognise(cited, List.of(Conclusion.named(aim))), step -> step.explain().toString());
  }

  private static String describe(Recognition answer, Function<Deduction, String> matched) {
    if (answer instanceof Recognition.Match match) {
      return ("match: " + matched.apply(match.deduction())).strip();
    }
    return answer instanceof Recognition.Flawed flawed
        ? "flawed: " + say(flawed.cause())
        : "incomplete: " + say(((Recognition.Incomplete) answer).request());
  }

  /** Why the cited pattern does not give the conclusion. */
  public String objects(String cited, String conclusion) {
    return say(
        ReasonJudge.objection(board, match(cited), Conclusion.named(conclusion)).orElseThrow());
  }

  private Deduction match(String cited) {
    return ((Recognition.Match) recognise(cited, List.of())).deduction();
  }

  private Recognition recognise(String cited, List<Conclusion> aims) {
    CellSet cells = CellSet.EMPTY;
    DigitSet digits = DigitSet.EMPTY;
    List<House> houses = new ArrayList<>();
    for (String word : cited.split("[ ,]")) {
      if (word.matches("r.c.")) {
        cells = cells.with(Cell.named(word));
      } else if (word.matches("\\d*")) {
        digits = DigitSet.named(word);
      } else {
        houses.add(board.geometry().houseNamed(word));
      }
    }
    Citation citation = new Citation(cells, digits, houses);
    new FactCheck().examine(technique, board, citation, aims);
    return technique.recognise(new Analysis(board), citation, aims);
  }

  private static String conclusions(Deduction deduction) {
    return deduction.conclusions().stream().map(Object::toString).collect(Collectors.joining(" "));
  }

  private static String say(Beat beat) {
    return Wording.english().say(beat.message());
  }
}
