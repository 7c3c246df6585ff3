package sudokututor.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SolvingStepTest {
  private static final Sudoku POSITION =
      Sudoku.read(
          ":0000:x:+6..8+1+3.2+5+5...+27+6+81+82+1.+65+7.+3+9+421+36+57+8+186+5+7+9..+23..2+8+4+1+69+2.8+7+4+1..+64+6+9+35+28177+1.+69+8+2.4::::");

  private static SolvingStep wing() {
    return SolvingTechnique.withId("w-wing").find(POSITION).stream()
        .filter(step -> step.pattern().cells().equals(List.of("r1c2", "r1c7", "r2c2", "r7c7")))
        .findFirst()
        .orElseThrow();
  }

  private static CandidateLink link(int from, int to, boolean strong) {
    return new CandidateLink(List.of(candidate(from)), List.of(candidate(to)), strong);
  }

  private static CellDigit candidate(int digitRowColumn) {
    return new CellDigit(digitRowColumn / 10 % 10, digitRowColumn % 10, digitRowColumn / 100);
  }

  @Test
  void aWingComesAsOneChainOfLinks() {
    assertThat(wing().links())
        .containsExactly(
            link(322, 922, true),
            link(922, 912, false),
            link(912, 917, true),
            link(917, 977, false),
            link(977, 377, true));
    assertThat(wing().pattern().digits()).containsExactly(3);
  }

  @Test
  void aProofHoldsWhereItsPatternIsAndNowhereElse() {
    assertThat(wing().isProvedOn(POSITION)).isTrue();
    assertThat(wing().isProvedOn(Sudoku.read(".".repeat(81)))).isFalse();
    assertThat(wing().isProvedOn(Sudoku.read("1...........2..."))).isFalse();
  }

  @Test
  void everyStepOfASolutionIsProvedOnItsOwnPosition() {
    Sudoku position = Sudoku.generate("expert", 1);
    for (SolvingStep step : position.solve()) {
      assertThat(step.isProvedOn(position)).as("%s", step).isTrue();
      assertThat(step.pattern().cells()).isNotEmpty();
      position = position.after(step);
    }
    assertThat(position.toString()).doesNotContain(".");
  }
}
