package sudokututor.core.technique.als;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import sudokututor.core.technique.Fixture;

class AlsXyWingTest {
  private final Fixture wing =
      Fixture.of(
          "als-xy-wing",
          ":0000:x:7..+4..+928+4.+5.281+7+3+8+2....6+54+1..24..9.27+4....3+1+5....12+4.+91+2+7643+8+56+4+859+3+7+1+2+3+5+7..+24+69:934 646 854 556 362 363 664 964:::");

  @Test
  void findsItAndWorksOutTheSplit() {
    assertThat(wing.finds()).contains("r2c2<>6");
    assertThat(wing.answers("r1c2,r4c2,r4c6,r4c7,r2c4,r3c6"))
        .startsWith("match")
        .contains("r2c2<>6");
  }

  @Test
  void withoutThePivotNothingFollows() {
    assertThat(wing.answers("r1c2,r4c2,r2c4,r3c6")).startsWith("incomplete");
  }

  @Test
  void seeingOneWingIsNotEnough() {
    assertThat(wing.objects("r1c2,r4c2,r4c6,r4c7,r2c4,r3c6", "r6c2<>6"))
        .isEqualTo(
            "r6c2 does not see r2c4. If the pattern's 6 is there, r6c2 can still be "
                + "6. A cell must see r1c2, r2c4 and r4c2 to lose it.");
  }
}
