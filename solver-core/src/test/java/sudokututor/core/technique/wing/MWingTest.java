package sudokututor.core.technique.wing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudokututor.core.technique.Fixture;

class MWingTest {
  @Test
  void theCellOrTheFarEndHoldsTheDigit() {
    Fixture position =
        Fixture.of(
            "m-wing",
            ":0000:x:.4..+7.5...+6+7.2+5.1+4.9.8+41+67..+76.+5.+3+48+4+8..+3.2+5+7253+4+87+16+9+7+3.5+1.4.+6.2.+76+4.+31+614.9.+7.+5:914 218:::");

    assertThat(position.finds()).containsExactly("r1c6<>9");
    assertThat(position.explains("r4c6,r7c6,r7c8,r1c8"))
        .contains("The 2 of row 7 is in r7c6 or r7c8, and the 9 of column 8 is in r7c8 or r1c8.")
        .endsWith("So r1c6 cannot be 9.");
    assertThat(position.answers("r4c6,r7c8")).startsWith("incomplete: ");
  }

  @Test
  void aThirdPlaceBreaksALink() {
    Fixture position =
        Fixture.of(
            "m-wing",
            ":0000:x:6....+9.1.....85+6.9+8+93..+1.+57+73+6.+52..+1+28+9..6..55+14.+37..+6.6.2935..+9+28+5+7+416+3+3....+8...:712 414 217 417 424 444 457 458 193 297 497:::");

    assertThat(position.finds()).isEmpty();
    assertThat(position.answers("r1c5,r1c9,r9c9,r9c2"))
        .startsWith("flawed: In row 9, the 4 also fits in r9c8.");
  }
}
