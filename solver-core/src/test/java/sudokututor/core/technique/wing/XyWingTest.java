package sudokututor.core.technique.wing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudokututor.core.technique.Fixture;

class XyWingTest {
  @Test
  void triesBothDigitsOfThePivot() {
    Fixture position =
        Fixture.of(
            "xy-wing",
            ":0000:x:5+3+7+6+2+9+18+4+6+21+5+84+739+9+8471+3+5+2+6.+6+9.7.3.2.5..6.4+9+7+7..9..+6.837+68+9+1+2+45..+8+2+5+7+9+6+329+5..+6+87+1::::");

    assertThat(position.finds()).contains("r5c1<>1");
    assertThat(position.explains("r5c4,r6c2,r6c5"))
        .isEqualTo(
            "r6c5, the pivot, can be only 3 or 4. It sees two cells called pincers: "
                + "r5c4, which is 1 or 3, and r6c2, which is 1 or 4. If r6c5 is 3, then "
                + "r5c4, also in box 5, cannot be 3 and must be 1. If r6c5 is 4 instead, "
                + "then r6c2, also in row 6, must be 1. Either way, r5c4 or r6c2 is 1, and "
                + "r5c1 sees both. So r5c1 cannot be 1.");
    assertThat(position.answers("r6c5,r6c2"))
        .isEqualTo(
            "incomplete: A good start: r6c2 and r6c5 are part of an XY-Wing. Find one more "
                + "cell.");
    assertThat(position.answers("r5c4,r6c2,r6c6"))
        .isEqualTo(
            "flawed: Between them, r5c4, r6c2 and r6c6 can be 1, 2, 3, 4 or 5. An XY-Wing "
                + "uses only three digits.");
    assertThat(position.answers("r4c4,r5c4,r6c5"))
        .isEqualTo(
            "flawed: r4c4, r5c4 and r6c5 all lie in box 5. A wing bends round a corner; "
                + "inside one house, look for a naked set instead.");
    assertThat(position.answers("r5c4,r6c2,r6c5 9"))
        .isEqualTo("flawed: r5c4, r6c2 and r6c5 belong to an XY-Wing, but 9 plays no part in it.");
  }

  @Test
  void theTargetMustSeeBothPincers() {
    Fixture position =
        Fixture.of(
            "xy-wing",
            ":0000:x:3+84+5+62.9.+2+1+67+4+98+35+7+9+51+3+8+4+2+6+4+6+8+95...+21+53+6+27+9+489+2+7+48.56.57+2.+9+6..+4+8+3+1+2+746+5+9+649.+1+52..::::");

    assertThat(position.objects("r1c9,r7c7,r9c9", "r7c8<>1"))
        .isEqualTo(
            "r7c8 does not see r1c9. If the pattern's 1 is there, r7c8 can still be 1. A cell"
                + " must see r1c9 and r7c7 to lose it.");
  }
}
