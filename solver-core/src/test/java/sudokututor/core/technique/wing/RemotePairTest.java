package sudokututor.core.technique.wing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudokututor.core.technique.Fixture;

class RemotePairTest {
  @Test
  void walksTheChainAndAsksForTheRestOfIt() {
    Fixture position =
        Fixture.of(
            "remote-pair",
            ":0000:x:.5+6+3.+4+1.9+1.4+9.+6+3..+9+3+75+218+4+6+37+241+9+6..+46+98+3+52+17+5+1+8+26+7+93+4+6.3+742+5.17.16+5+8+4.3.+45+1+9+3+76.::::");

    assertThat(position.finds()).contains("r2c9<>2");
    assertThat(position.explains("r2c2,r1c1,r9c1,r9c9"))
        .isEqualTo(
            "r2c2, r1c1, r9c1 and r9c9 can each be only 2 or 8. In that order they "
                + "form a chain: each one sees the next. Suppose that r2c2 is 2. r1c1 sees "
                + "that 2, so it is 8. r9c1 sees that 8, so it is 2. r9c9 sees that 2, so "
                + "it is 8. If r2c2 is 8 instead, they all change over. Either way, r2c2 "
                + "and r9c1 hold one digit and r1c1 and r9c9 hold the other. A cell that "
                + "sees one from each group sees both digits. So r2c9 cannot be 2.");
    assertThat(position.answers("r2c2,r1c1"))
        .isEqualTo(
            "incomplete: So far, so good: r1c1 and r2c2 can be only 2 or 8. Go on until you "
                + "have an even number of such cells, at least four, each seeing the next.");
    assertThat(position.answers("r2c2,r1c5"))
        .isEqualTo(
            "flawed: r1c5 can be 7 or 8, but r2c2 can be 2 or 8. Every cell of a remote pair "
                + "has the same two candidates and no others.");
    assertThat(position.objects("r2c2,r1c1,r9c1,r9c9", "r1c5<>8"))
        .isEqualTo(
            "r2c2 and r9c1 hold one digit and r1c1 and r9c9 the other. r1c5 must see one cell"
                + " from each group to lose its 8, and it does not.");
  }

  @Test
  void aChainOfThreeProvesNothing() {
    Fixture position =
        Fixture.of(
            "remote-pair",
            ":0000:x:59+7+3+4+6+2+8+1+6382+19+7+45+1+24+7+58+3+6+9.+7+1.34+52+62.+31.+5+9+74..+5.+2+7+813+7+16592+4+3+8.5+2..31+97+3.+9.+7+1+6+5+2::::");

    assertThat(position.answers("r8c1,r9c2,r9c4"))
        .isEqualTo(
            "flawed: r8c1, r9c2 and r9c4 are only three cells, and the ends of a chain of "
                + "three hold the same digit. You need a fourth for the ends to differ.");
  }
}
