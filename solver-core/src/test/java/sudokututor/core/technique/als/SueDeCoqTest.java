package sudokututor.core.technique.als;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.technique.Fixture;

class SueDeCoqTest {
  private final Fixture twoCells =
      Fixture.of(
          "sue-de-coq",
          ":0000:x:..8..+356.63.+5....+8.+578.+6.4+3+72...58..5....+8....+8.2.7..+5...+7543+8+18+4+53..7+9+6+371+6+89+4+52:911 128 443 453 157 158 358 465 167:::");
  private final Fixture threeCells =
      Fixture.of(
          "sue-de-coq",
          ":0000:x:......142.1.+4+29+8...+4.+16.9...+78..+4+3...5...2+4..4.....7.8..4...+2..6+21+3+4758+97+8+52916+3+4:713 623 148 654 954 155 355 362 363:::");

  @Test
  void eachHouseLosesItsOwnPartnersDigits() {
    assertThat(twoCells.finds()).contains("r2c3<>2 r2c5<>1 r2c5<>2 r3c7<>9");
    assertThat(twoCells.explains("r2c7,r2c8,r2c6,r1c9"))
        .containsSubsequence("four cells to fill", "1 and 2 to row 2, and 7 and 9 to box 3");
    assertThat(twoCells.objects("r2c7,r2c8,r2c6,r1c9", "r2c5<>7"))
        .isEqualTo(
            "r2c5 does not see r1c9. If the pattern's 7 is there, r2c5 can still be "
                + "7. A cell must see r1c9 and r2c8 to lose it.");
  }

  @Test
  void theCoreMayHaveThreeCells() {
    assertThat(threeCells.answers("r6c4,r6c5,r6c6,r6c2,r4c5"))
        .isEqualTo("match: r4c4<>5 r6c3<>6 r6c3<>9 r6c8<>6 r6c8<>9");
  }

  @Test
  void aDigitOfTheCoreMayBeOnOneSideOnly() {
    assertThat(twoCells.answers("r2c7,r2c8,r2c6,r3c7"))
        .doesNotStartWith("match")
        .contains("Both sides have 1 and 2");
  }

  @Test
  void needsAPartnerOnEachSide() {
    assertThat(twoCells.answers("r2c3,r2c5,r2c6,r2c8"))
        .startsWith("flawed: A Sue de Coq has two or three cells");
  }

  @Test
  void oneCellOfTheCrossingMayStayOutOfIt() {
    Board board = Board.empty(Geometry.NINE);
    board = board.apply(board.eliminations(CellSet.named("r1c1,r1c2"), DigitSet.named("56789")));
    board = board.apply(board.eliminations(CellSet.named("r1c5"), DigitSet.named("3456789")));
    board = board.apply(board.eliminations(CellSet.named("r2c1"), DigitSet.named("1256789")));

    assertThat(new Fixture(new SueDeCoq(), board).finds())
        .singleElement()
        .asString()
        .contains("r1c3<>1", "r1c3<>4", "r1c9<>2", "r3c3<>3");
  }
}
