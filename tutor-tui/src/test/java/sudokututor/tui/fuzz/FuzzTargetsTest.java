package sudokututor.tui.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import org.junit.jupiter.api.Test;

/** The fuzzing itself is left to config/fuzz. This keeps its targets and seeds working. */
class FuzzTargetsTest {
  @Test
  void thePuzzleSeedsPass() {
    assertThat(Seeds.of("puzzle"))
        .isNotEmpty()
        .allSatisfy(seed -> PuzzleFuzzer.fuzzerTestOneInput(seed));
  }

  @Test
  void theClaimSeedsPass() {
    assertThat(Seeds.of("claim")).isNotEmpty().allSatisfy(ClaimFuzzer::fuzzerTestOneInput);
  }

  @Test
  void theStoreSeedsPass() {
    assertThat(Seeds.of("store"))
        .isNotEmpty()
        .allSatisfy(
            seed ->
                assertThatCode(() -> StoreFuzzer.fuzzerTestOneInput(seed))
                    .doesNotThrowAnyException());
  }
}
