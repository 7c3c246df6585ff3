package sudokututor.lessons.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudokututor.core.assess.ReasonJudge;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Recognition;
import sudokututor.core.deduce.Technique;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.core.explain.Beat;
import sudokututor.core.explain.Wording;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.House;
import sudokututor.core.technique.Catalogue;
import sudokututor.lessons.bank.BankedPosition;
import sudokututor.lessons.bank.DrillBank;

/** Whatever a technique can say, it can say in every language. */
class TechniqueWordingTest {
  private static final List<Wording> WORDINGS =
      Arrays.stream(Language.values()).map(Language::wording).toList();

  /** The catalogue, or only those named by {@code -Dtechnique=ID,ID}. */
  static List<TechniqueId> techniques() {
    String named = System.getProperty("technique", "");
    return named.isEmpty()
        ? Catalogue.full().ids()
        : Stream.of(named.split(",")).map(id -> Catalogue.get(id).id()).toList();
  }

  @ParameterizedTest
  @MethodSource("techniques")
  void everyBeatRendersInEveryLanguage(TechniqueId id) {
    Technique technique = Catalogue.get(id.value());
    Random random = new Random(3);
    List<Beat> beats = new ArrayList<>();
    boolean costly = Catalogue.isCostly(id);
    List<BankedPosition> drills = DrillBank.shipped().positions(id);
    for (BankedPosition drill : drills.stream().limit(costly ? 3 : 12).toList()) {
      Board board = drill.board();
      Analysis position = new Analysis(board);
      List<Deduction> hits =
          costly ? technique.findFirst(position).stream().toList() : technique.findAll(position);
      for (Deduction hit : hits.stream().limit(2).toList()) {
        beats.addAll(hit.explain().beats());
        beats.addAll(objections(board, hit, costly ? 4 : 60));
        for (int attempt = 0; attempt < (costly ? 10 : 40); attempt++) {
          Citation cited = slipFrom(hit.citation(), board, random);
          beats.addAll(beatsOf(technique.recognise(position, cited)));
        }
      }
    }
    for (BankedPosition miss : DrillBank.shipped().nearMisses(id)) {
      Citation lookAlike = miss.lookAlike().orElseThrow();
      beats.addAll(beatsOf(technique.recognise(new Analysis(miss.board()), lookAlike)));
    }

    assertThat(beats)
        .as("%s is tried on its drills; mine them first (docs/drill-bank.md)", id)
        .isNotEmpty();
    for (Wording words : WORDINGS) {
      assertThat(words.say(id.howToPoint())).endsWith(".");
      for (Beat beat : beats) {
        assertThat(words.say(beat.message()))
            .as(beat.message().key())
            .matches("[\\p{Lu}\\d¿r].*[.?]\\)?")
            .doesNotContain("{", "}", "  ", " .", " ,");
      }
    }
  }

  private static List<Beat> objections(Board board, Deduction hit, int candidates) {
    Cell inside = hit.citation().cells().first();
    CellSet near = board.geometry().peers(inside).with(inside);
    return board.eliminations(near, board.geometry().digits()).stream()
        .limit(candidates)
        .flatMap(conclusion -> Stream.of(conclusion, conclusion.opposite()))
        .flatMap(conclusion -> ReasonJudge.objection(board, hit, conclusion).stream())
        .toList();
  }

  /** The citation as a learner might give it: with parts left out, added or mistaken. */
  private static Citation slipFrom(Citation right, Board board, Random random) {
    CellSet cells = right.cells().filter(cell -> random.nextInt(5) > 0);
    List<Cell> neighbours = board.geometry().peers(right.cells().first()).toList();
    List<House> houses = board.geometry().houses();
    Cell otherCell = neighbours.get(random.nextInt(neighbours.size()));
    House otherHouse = houses.get(random.nextInt(houses.size()));
    int otherDigit = 1 + random.nextInt(9);
    return new Citation(
        oneOf(random, CellSet.EMPTY, cells, cells.with(otherCell)),
        oneOf(
            random,
            DigitSet.EMPTY,
            right.digits(),
            right.digits().toggle(otherDigit),
            DigitSet.of(otherDigit)),
        oneOf(random, List.of(), right.houses(), List.of(otherHouse)));
  }

  @SafeVarargs
  private static <T> T oneOf(Random random, T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static List<Beat> beatsOf(Recognition recognition) {
    if (recognition instanceof Recognition.Match match) {
      return match.deduction().conclusions().isEmpty()
          ? List.of()
          : match.deduction().explain().beats();
    }
    return recognition instanceof Recognition.Flawed flawed
        ? List.of(flawed.cause())
        : List.of(((Recognition.Incomplete) recognition).request());
  }
}
