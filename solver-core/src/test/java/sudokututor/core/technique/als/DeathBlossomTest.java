package sudokututor.core.technique.als;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudokututor.core.technique.Fixture;

class DeathBlossomTest {
  private final Fixture threePetals =
      Fixture.of(
          "death-blossom",
          ":0000:x:+3..+7+5+461+8+1+8+4+3+26957+7..8+1+9+4+238..+69+2.4+12..+435..+6+64.+17+8+2.5+5.7+9+4+3..+24+3+82+61+5+7+99..58+7..+4::::");
  private final Fixture twoPetals =
      Fixture.of(
          "death-blossom",
          ":0000:x:+8...2+4+6..6.93..+8.4+1.486.+5..2...+4.+1.87+1.+2.849.+4.+8...+25.+58+27+9+63+4+1+3+67+41+29+8+5+9415+8+376+2:522 728:::");

  @Test
  void takesEachCandidateOfTheStemInTurn() {
    assertThat(threePetals.finds()).contains("r6c3<>9");
    assertThat(threePetals.explains("r9c3,r5c3,r1c3,r6c8,r9c8"))
        .containsSubsequence("r9c3 is 1.", "r9c3 is 2.", "r9c3 is 6.", "So r6c3 cannot be 9.");
  }

  @Test
  void onePetalMayAnswerForTwoCandidates() {
    assertThat(twoPetals.answers("r4c6,r6c5,r4c2,r4c3,r4c4")).isEqualTo("match: r6c2<>3");
  }

  @Test
  void namesTheCandidateWithNoPetal() {
    assertThat(threePetals.answers("r9c3,r5c3,r1c3"))
        .doesNotStartWith("match")
        .contains("If the stem is r9c3, its 6 has no petal");
  }

  @Test
  void aTargetMustSeeIntoEveryPetal() {
    assertThat(twoPetals.objects("r4c6,r6c5,r4c2,r4c3,r4c4", "r4c8<>3"))
        .isEqualTo(
            "r4c8 does not see r6c5. If the pattern's 3 is there, r4c8 can still be "
                + "3. A cell must see r4c2, r4c3 and r6c5 to lose it.");
  }
}
