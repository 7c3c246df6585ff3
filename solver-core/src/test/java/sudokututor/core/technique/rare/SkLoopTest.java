package sudokututor.core.technique.rare;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudokututor.core.deduce.Analysis;
import sudokututor.core.grid.Board;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Geometry;
import sudokututor.core.technique.Fixture;

class SkLoopTest {
  private static final Fixture LOOP =
      Fixture.of(
          "sk-loop",
          ":0000:x:...61..8......7.4...94.......7..5.1..3.2.....4...3.9...8.3..4..2...8..7."
              + "..1..6+8.5:979 989:::");
  private static final Fixture UNEVEN =
      Fixture.of(
          "sk-loop",
          ":0000:x:....5+98...6...8+91..9.7....3.+539....27.9..5+34.....8.5+9....+5...395+3"
              + ".2+9....+94.+8..6..:212 223 423 429 233 261 883:::");
  private static final Fixture SHORT =
      Fixture.of(
          "sk-loop",
          ":0000:x:4.+7+89...6...+6..84....2+43...3...6..9..7....1....5...+6.2..1..8..7+72."
              + ".+165..8...3..6+1:146 166:::");
  private static final String CELLS =
      "r4c1,r4c2,r4c4,r4c5,r5c3,r5c6,r6c3,r6c6,r7c3,r7c6,r8c3,r8c6,r9c1,r9c2,r9c4,r9c5";

  @Test
  void eachHouseLosesItsLink() {
    assertThat(LOOP.finds())
        .containsExactly(
            "r1c3<>5 r1c6<>9 r2c3<>5 r2c3<>6 r4c7<>6 r4c9<>6 r5c1<>8 r5c5<>4 r6c2<>2 r6c4<>8"
                + " r7c5<>2 r8c2<>4 r9c8<>9");
    assertThat(LOOP.explains(CELLS))
        .contains("the relay of box 5 is 4 and 8", "2+2+2+2+2+2+2+2 = 16", "row 4 loses 6");
  }

  @Test
  void linksMayBeUnevenAndCellsMayBeSolved() {
    assertThat(explanation(UNEVEN)).contains("1+3+1+3+1+3+1+3 = 16");
    assertThat(explanation(SHORT)).contains("2+2+2+1+2+1+2+2 = 14");
  }

  private static String explanation(Fixture loop) {
    return loop.technique()
        .findFirst(new Analysis(loop.board()))
        .orElseThrow()
        .explain()
        .toString();
  }

  @Test
  void withOneGivenLessThereIsADigitToSpare() {
    Board board = LOOP.board();
    CellSet fewer = board.givens().without(Cell.named("r4c8"));
    Fixture loose = new Fixture(LOOP.technique(), Board.of(Geometry.NINE, board.placements(fewer)));

    assertThat(loose.finds()).isEmpty();
    assertThat(loose.answers(CELLS)).contains("do not split into eight relays with 16 digits");
  }

  @Test
  void slipsGetTheirCause() {
    assertThat(LOOP.answers("r4c1,r4c2,r4c4")).contains("Find 13 more cells");
    assertThat(LOOP.answers(CELLS + ",r5c1")).contains("do not have the shape of the loop");
    assertThat(LOOP.objects(CELLS, "r4c9<>2")).contains("The relay of row 4 is 6 and 9");
    assertThat(LOOP.objects(CELLS, "r4c1<>6")).contains("is part of the loop");
    assertThat(LOOP.objects(CELLS, "r1c1<>3")).contains("none of the loop's eight houses");
  }
}
