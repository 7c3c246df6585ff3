package sudokututor.core.technique.wing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudokututor.core.technique.Fixture;

class WWingTest {
  @Test
  void eitherEndOfTheLinkForcesATwin() {
    Fixture position =
        Fixture.of(
            "w-wing",
            ":0000:x:+6..8+1+3.2+5+5...+27+6+81+82+1.+65+7.+3+9+421+36+57+8+186+5+7+9..+23..2+8+4+1+69+2.8+7+4+1..+64+6+9+35+28177+1.+69+8+2.4::::");

    assertThat(position.finds()).contains("r7c2<>3");
    assertThat(position.explains("r2c2,r7c7,r1c2,r1c7"))
        .isEqualTo(
            "r2c2 and r7c7 can each be only 3 or 9. Row 1 has just two places for its "
                + "9, r1c2 and r1c7, and each of those sees one of the two cells. If r1c2 "
                + "is 9, then r2c2, also in box 1, cannot be 9 and must be 3. If r1c7 is 9 "
                + "instead, then r7c7, also in column 7, must be 3. Either way, r2c2 or "
                + "r7c7 is 3, and r7c2 sees both. So r7c2 cannot be 3.");
    assertThat(position.answers("r2c2,r7c7"))
        .isEqualTo(
            "incomplete: A good start: r2c2 and r7c7 are part of a W-Wing. Find two more "
                + "cells.");
    assertThat(position.answers("r2c2,r7c7,r1c2,r1c3"))
        .isEqualTo(
            "flawed: r2c2 and r7c7 are a good start. But r1c2 and r1c3 must share a house, "
                + "and be its only two places for 3 or 9.");
  }

  @Test
  void aThirdPlaceBreaksTheLink() {
    Fixture position =
        Fixture.of(
            "w-wing",
            ":0000:x:..+6.+5+8+731.1.27.+56+8+78+5+31+62+9+486+2+1+9+73+4+59+37+64+5+1+8+2+1+54+8+32+9+7+6+5+4+17+836+29...+56..17+6+7..+2+1.5+3::::");

    assertThat(position.answers("r2c6,r9c4,r2c3,r9c3"))
        .isEqualTo(
            "flawed: The 9 of column 3 can also go in r8c3. So it need not be in r2c3 or "
                + "r9c3, and nothing forces r2c6 or r9c4.");
  }
}
