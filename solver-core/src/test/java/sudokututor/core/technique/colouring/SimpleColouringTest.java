package sudokututor.core.technique.colouring;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudokututor.core.technique.Fixture;

class SimpleColouringTest {
  private static final Fixture TRAP =
      Fixture.of(
          "simple-colouring",
          ":0000:x:+9.4.+6+1......+97..41+18+7.+3+46.+9..84+593....9.+864.5+4...2+3..87.63+9...+4+8+9..4+7...5+4..1...7:312 514 221 222 522 323 227 242 642 248 648 252 276 278 578 188 288 897 298:::");
  private static final String CLUSTER = "r1c2,r2c3,r2c6,r7c2,r7c7,r9c6 2";

  @Test
  void aCandidateThatSeesBothColoursGoes() {
    assertThat(TRAP.finds()).containsExactly("r9c7<>2");
    assertThat(TRAP.answers(CLUSTER)).isEqualTo("match: r9c7<>2");
    assertThat(TRAP.explains(CLUSTER))
        .isEqualTo(
            "Strong links join the 2s in r1c2, r2c3, r2c6, r7c2, r7c7 and r9c6. We "
                + "colour them, to find what clashes with both colours. The two ends of a "
                + "strong link get opposite colours. Give the 2 in r7c7 colour A. The other "
                + "2 of row 7, in r7c2, gets B. The other 2 of column 2, in r1c2, gets A. "
                + "The other 2 of box 1, in r2c3, gets B. The other 2 of row 2, in r2c6, "
                + "gets A. The other 2 of column 6, in r9c6, gets B. Either all of A is "
                + "true, or all of B. The 2 in r9c7 clashes with the 2 in r7c7 (A) and with "
                + "the 2 in r9c6 (B). So r9c7 cannot be 2.");
  }

  @Test
  void aColourThatClashesGoesEverywhereAndAPartOfTheClusterSuffices() {
    Fixture wrap =
        Fixture.of(
            "simple-colouring",
            ":0000:x:+1+92+4+7+5+36+8+4+8+3+6+19..2+6+7+52+381+9+4951+86..+4.8+2+7.4+1+6.9+3+46..7.+8+1+5+1+4...8.+6+26+8.5+49+1.+73+9+1+8+6+425::::");

    assertThat(wrap.finds()).contains("r4c9<>3 r5c4<>3 r7c6<>3 r7c8<>3 r8c4<>3");
    assertThat(wrap.answers("r4c6,r4c9,r7c6,r8c4,r8c9 3"))
        .isEqualTo("match: r4c9<>3 r7c6<>3 r8c4<>3");
  }

  @Test
  void aGapInTheClusterAsksForMore() {
    assertThat(TRAP.answers("r1c2,r2c6,r7c2,r7c7,r9c6 2")).startsWith("incomplete");
  }

  @Test
  void colourDoesNotPassAWeakLink() {
    assertThat(TRAP.answers("r1c7," + CLUSTER))
        .startsWith("flawed: The colour cannot pass from r1c2 to r1c7.");
  }

  @Test
  void aClusterThatShowsNothingIsToldSo() {
    Fixture idle =
        Fixture.of(
            "simple-colouring",
            ":0000:x:+7+4+3+81+269+5....7.+841.8+1.....23....9....17..6..84..7..5....6+23.1+8.+172..8.+5+3+83+4...+26.:521 921 622 524 924 931 334 336 542 445 749 268 576 979:::");

    assertThat(idle.finds()).isEmpty();
    assertThat(idle.answers("r3c6,r7c6,r7c9,r4c9 4")).contains("shows nothing new");
  }

  @Test
  void oneColourIsNoTrap() {
    assertThat(TRAP.objects(CLUSTER, "r8c7<>2")).contains("would have to clash with both");
    assertThat(TRAP.objects(CLUSTER, "r7c7=2")).contains("do not show that the 2 in r7c7 is true");
  }
}
