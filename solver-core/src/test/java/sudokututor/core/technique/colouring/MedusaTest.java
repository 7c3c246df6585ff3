package sudokututor.core.technique.colouring;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudokututor.core.technique.Fixture;

class MedusaTest {
  private static final Fixture TRAP =
      Fixture.of(
          "3d-medusa",
          ":0000:x:+1.+92..+5+37352........4+531.+2.......2.59..6.+5...+5..7....1.1...+28+5.+2...56....95.8..42:424 425 426 826 927 928 929 832 842 843 144 444 846 848 966 475:::");
  private static final String CELLS = "r2c5,r2c6,r4c6,r7c5";

  @Test
  void coloursChangeDigitInACellWithTwoCandidates() {
    assertThat(TRAP.finds()).containsExactly("r4c5<>9 r6c5<>9");
    assertThat(TRAP.explains(CELLS + " 79"))
        .isEqualTo(
            "Strong links, in houses and inside cells, join the marked candidates of "
                + "r2c5, r2c6, r4c6 and r7c5. We colour them, to find what clashes with "
                + "both colours. The two ends of a strong link get opposite colours. Give "
                + "the 9 in r7c5 colour A. The other candidate of r7c5, the 7, gets B. The "
                + "other 7 of column 5, in r2c5, gets A. The other 7 of box 2, in r2c6, "
                + "gets B. The other candidate of r2c6, the 9, gets A. The other 9 of "
                + "column 6, in r4c6, gets B. Either all of A is true, or all of B. The 9 "
                + "in r4c5 clashes with the 9 in r7c5 (A) and with the 9 in r4c6 (B). The 9 "
                + "in r6c5 clashes with the 9 in r7c5 (A) and with the 9 in r4c6 (B). So "
                + "r4c5 and r6c5 cannot be 9.");
    assertThat(TRAP.answers(CELLS)).isEqualTo("match: r4c5<>9 r6c5<>9");
    assertThat(TRAP.answers(CELLS + " 9")).startsWith("incomplete");
  }

  @Test
  void aColourOnAnotherDigitElsewhereIsNoClash() {
    assertThat(TRAP.objects(CELLS + " 79", "r9c6<>7")).contains("would have to clash with both");
  }

  @Test
  void bothColoursInACellClearItsOtherCandidates() {
    assertThat(
            Fixture.of(
                    "3d-medusa",
                    ":0000:x:+3+15...+4+87+8+72+1+34+56+96+4+9+8+75231.+2.+946.58.9..1+8.+7..+6+8..79..9.1+7..8..2+86+4..7......8....:591 393 394 498 499:::")
                .finds())
        .containsExactly("r9c6<>2 r9c6<>3");
  }

  @Test
  void aColourAndASightOfTheOtherTrapACandidate() {
    assertThat(
            Fixture.of(
                    "3d-medusa",
                    ":0000:x:3..+4+7..2+8.47.+89.3168..5.+4+9+7.6.5+4..7.4......5......8.+64..+6..4..+59.+4.6+5..285+312+7+946:146 347 156 357 367 177 877 187 887:::")
                .finds())
        .containsExactly("r6c3<>1");
  }

  @Test
  void aColourTwiceInACellIsFalseAndTheShortestWayComesFirst() {
    Fixture twice =
        Fixture.of(
            "3d-medusa",
            ":0000:x:..+4.87..5..7.+198..2..6.+41....91+43.6.4.+27+9+6.....+1+825.....6..+8........2.9...3.6+148.:311 312 217 317 324 328 229 329 332 532 358 571 572 574 278 378 778 581 582 584 992:::");

    assertThat(twice.finds()).hasSize(2).startsWith("r1c7<>9 r2c9<>6 r6c9<>4 r6c9<>9");
    assertThat(twice.objects("r1c7,r2c9,r3c9,r6c9 469", "r1c7<>6"))
        .contains("does not have that colour");
  }

  @Test
  void aColourThatEmptiesACellIsFalse() {
    assertThat(
            Fixture.of(
                    "3d-medusa",
                    ":0000:x:.+94..+5.6+3.6+83....53+57.2+6+1.+9.8+6.5.3.+1..+96.1..+4..+1..+8+6.79+7+5+182+4+3+6+61+2+5+43+9+78+84+3.+6.51+2:241 744 251 261:::")
                .explains("r2c5,r2c6,r4c6,r5c5,r6c5 379"))
        .isEqualTo(
            "Strong links, in houses and inside cells, join the marked candidates of "
                + "r2c5, r2c6, r4c6, r5c5 and r6c5. We colour them, to show that one colour "
                + "is impossible. The two ends of a strong link get opposite colours. Give "
                + "the 3 in r5c5 colour A. The other 3 of box 5, in r6c5, gets B. The other "
                + "candidate of r6c5, the 9, gets A. The other 9 of column 5, in r2c5, gets "
                + "B. The other 9 of box 2, in r2c6, gets A. The other candidate of r5c5, "
                + "the 7, gets B. The other 7 of box 5, in r4c6, gets A. Either all of A is "
                + "true, or all of B. r9c6 can be only 7 or 9, and colour A would leave it "
                + "nothing: it has the 7 in r4c6 and the 9 in r2c6. So colour A is false. "
                + "So r2c6 and r6c5 cannot be 9; r4c6 cannot be 7; and r5c5 cannot be 3.");
  }

  @Test
  void aClusterThatShowsNothingIsToldSo() {
    Fixture idle =
        Fixture.of(
            "3d-medusa",
            ":0000:x:..+5..9..3+1+82.+7.5+949+4+31+58+2+6+7.51..73....8+5....1..+4...6.+551.9...+3.4+2.....56+83.7.+5...:614 615 244 844 245 445 645 255 455 655 256 356 757 261 265 365 366 268 875 676 187 887 195:::");

    assertThat(idle.finds()).isEmpty();
    assertThat(idle.answers("r1c7,r1c8,r7c7,r7c9,r9c8 128"))
        .contains("no Medusa that shows anything");
  }
}
