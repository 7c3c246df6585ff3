package sudokututor.core.technique.wing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudokututor.core.technique.Fixture;

class XyzWingTest {
  @Test
  void thePivotMayHoldTheDigitItself() {
    Fixture position =
        Fixture.of(
            "xyz-wing",
            ":0000:x:+28+5+31+7+69+4+7+4+6958..+13+9+1+2+465+8+7+9+74..+2...1+2+3.+95+7.8+6+5+8.+739.25+1+7.+34..+9869+5+2+14+7+3+43+27.+9...:644 648 698:::");

    assertThat(position.finds()).contains("r6c8<>1");
    assertThat(position.explains("r4c7,r4c8,r9c8"))
        .isEqualTo(
            "r4c8, the pivot, can be only 1, 3 or 5. It sees two cells called "
                + "pincers: r4c7, which is 1 or 3, and r9c8, which is 1 or 5. If r4c8 is 3, "
                + "then r4c7, also in box 6, cannot be 3 and must be 1. If r4c8 is 5 "
                + "instead, then r9c8, also in column 8, must be 1. Or else r4c8 is 1. In "
                + "every case, r4c7, r4c8 or r9c8 is 1, and r6c8 sees them all. So r6c8 "
                + "cannot be 1.");
    assertThat(position.objects("r4c7,r4c8,r9c8", "r4c7=1"))
        .isEqualTo(
            "The pattern puts a 1 in r4c7, r4c8 or r9c8. It is for removing candidates, and does"
                + " not place the 1 in r4c7.");
  }

  @Test
  void theTargetMustSeeThePivot() {
    Fixture position =
        Fixture.of(
            "xyz-wing",
            ":0000:x:9+2.+4+3+7+18...+7+85+92+3..3+86+21+7+9.+87+2+14+536+9...+3+78+5+21..3+9+62+8+47+2+8+179+4+6+5+3+3..+2+1+64+7+8+7+64+5+8+3912::::");

    assertThat(position.objects("r2c1,r2c2,r5c1", "r5c2<>4"))
        .isEqualTo(
            "r5c2 does not see r2c1. If the pattern's 4 is there, r5c2 can still be 4. A cell"
                + " must see r2c1, r2c2 and r5c1 to lose it.");
  }
}
