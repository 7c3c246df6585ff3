package sudokututor.core.technique.wing;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudokututor.core.technique.Fixture;

class WxyzWingTest {
  @Test
  void countsTheDigitsThatFitOnce() {
    Fixture position =
        Fixture.of(
            "wxyz-wing",
            ":0000:x:..5.+9.+7+31+93...72+85+17.+53.+94+6..1.7..+59+7+9...5.2..+5.9...+7.2+4+3+76+9+51+8+5+1+98+234+6+76+874+5+1+3+9+2:216 616 644 246 846 654 461 466 866:::");

    assertThat(position.finds()).contains("r6c3<>4");
    assertThat(position.explains("r2c3,r4c1,r5c3,r6c1"))
        .isEqualTo(
            "r2c3, r4c1, r5c3 and r6c1 have only four candidates between them: 3, 4, "
                + "6 and 8. They are not all in one house, so ask how often each digit can "
                + "appear among them. Of the four, only r4c1 and r6c1 can be 3. They share "
                + "box 4, so the 3 appears once at most. Of the four, only r2c3 and r5c3 "
                + "can be 6. They share column 3, so the 6 appears once at most. Of the "
                + "four, only r4c1, r5c3 and r6c1 can be 8. They share box 4, so the 8 "
                + "appears once at most. So 3, 6 and 8 fill three of the four cells at "
                + "most. At least one cell must be 4. Then r2c3, r4c1 or r5c3 is 4, and "
                + "r6c3 sees them all. So r6c3 cannot be 4.");
  }

  @Test
  void twoFreeDigitsProveNothing() {
    Fixture position =
        Fixture.of(
            "wxyz-wing",
            ":0000:x:9+2.+4+3+7+18...+7+85+92+3..3+86+21+7+9.+87+2+14+536+9...+3+78+5+21..3+9+62+8+47+2+8+179+4+6+5+3+3..+2+1+64+7+8+7+64+5+8+3912::::");

    assertThat(position.answers("r2c1,r2c2,r1c3,r6c1"))
        .isEqualTo(
            "flawed: The digits 1 and 5 can each appear twice among r1c3, r2c1, r2c2 and "
                + "r6c1, in cells that do not see each other. In a WXYZ-Wing only one digit can; "
                + "otherwise no digit is sure to be used.");
  }
}
