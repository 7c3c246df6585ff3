package sudokututor.core.technique.complexfish;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.deduce.Citation;
import sudokututor.core.deduce.Deduction;
import sudokututor.core.deduce.Recognition;
import sudokututor.core.format.PositionLine;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Symmetry;
import sudokututor.core.technique.Fixture;

class KrakenFishTest {
  static final Fixture KRAKEN =
      Fixture.of(
          "kraken-fish",
          ":0000:x:.2..5..636..1.2.95..5.46.82853.916.7.......51...6.59.8189567..4542.1.8763..824519:711 713 725 752 753 354 754 457:::");
  private static final Fixture LOOSE_LINK =
      Fixture.of(
          "kraken-fish",
          ":0000:x:...1.67.3.73..2916.6173.2.4..731462..4..671391362..47.3146258977594813626..973541:515 521:::");
  private static final String WHOLE = "r2c2,r2c3,r2c7,r9c2,r9c3,r3c7,r3c2,r6c2";

  @Test
  void walksTheChainFromTheFinToTheTarget() {
    assertThat(KRAKEN.finds()).contains("r6c2<>7");
    assertThat(KRAKEN.explains(WHOLE))
        .isEqualTo(
            "In rows 2 and 9, the 7 fits only in columns 2 and 3, apart from r2c7. "
                + "That extra place is the fin. The chain that starts at the fin uses r3c2, "
                + "r3c7 and r6c2. Case 1 of 2: r2c7 is not 7. Then rows 2 and 9 must put "
                + "their 7s in columns 2 and 3, one in each. So r6c2 cannot be 7. Case 2 of "
                + "2: r2c7 is 7. r3c7 sees that 7, so it is 1. r3c2 sees that 1, so column "
                + "2 has its 1 in r6c2. r6c2 is taken by the 1, so it cannot be 7. Every "
                + "case gets there. So r6c2 cannot be 7.");
  }

  @Test
  void aFishWithoutItsChainEarnsNothing() {
    assertThat(KRAKEN.answers("7 r2,r9")).startsWith("incomplete:").contains("no chain yet");
    assertThat(KRAKEN.answers("r2c2,r2c3,r2c7,r9c2,r9c3,r3c7 7")).contains("no chain yet");
  }

  @Test
  void aHouseWithThreePlacesIsNoLink() {
    assertThat(LOOSE_LINK.finds()).noneMatch(found -> found.contains("r3c1<>8"));
    assertThat(LOOSE_LINK.answers("r4c2,r1c2 8 r2,r5")).contains("no chain yet");
  }

  @Test
  void aHeapOfCellsIsNotAKraken() {
    assertThat(KRAKEN.answers(WHOLE + ",r7c7,r7c8,r8c4,r8c6 7 r2,r9"))
        .startsWith("flawed: That is more than");
  }

  @Test
  void aChainIsRecognisedAgainWhicheverWayTiesAreBroken() {
    Board board =
        PositionLine.parse(
            ":0000:x:814359267756821394239476158..39.271...15.7.32.7216384.347698521.25714.831.823547.::::");
    Random random = new Random(1);
    List<Deduction> steps = KRAKEN.technique().findAll(new Analysis(board));
    assertThat(steps).isNotEmpty();
    for (int round = 0; round < 10; round++) {
      Symmetry symmetry = Symmetry.random(board.geometry(), random);
      Analysis shuffled = new Analysis(symmetry.map(board));
      for (Deduction step : steps) {
        Citation cited = step.citation().under(symmetry, board.geometry());
        assertThat(KRAKEN.technique().recognise(shuffled, cited))
            .isInstanceOf(Recognition.Match.class);
      }
    }
  }

  @Test
  void saysWhichFinMissesACell() {
    assertThat(KRAKEN.objects(WHOLE, "r6c3<>7")).contains("It does not see r2c7");
  }
}
