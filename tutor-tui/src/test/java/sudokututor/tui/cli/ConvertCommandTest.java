package sudokututor.tui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConvertCommandTest {
  private static final String POSITION = ":0000:x:53+4" + Puzzles.CLASSIC.substring(3) + ":214:::";

  @ParameterizedTest
  @ValueSource(strings = {"marks", "sudokuwiki", "coach"})
  void aPositionComesBackWholeFromAnotherForm(String form) {
    String written = Run.piped().command("convert", POSITION, "--to", form).out().strip();

    assertThat(written).doesNotStartWith(":");
    assertThat(Run.piped().command("convert", written).out()).isEqualTo(POSITION + "\n");
  }

  @Test
  void aSmallBoardHasNoSudokuWikiLink() {
    Run.Result result = Run.piped().command("convert", "1.....2..3.....4", "--to", "sudokuwiki");

    assertThat(result.exit()).isEqualTo(2);
    assertThat(result.err()).contains("only 9x9");
  }

  @Test
  void aVariantAsAnArgumentIsRefusedAndNotTakenForAFile() {
    assertThat(Run.piped().command("convert", "3x3x:1_6c5c2a5a7l8_4b").err())
        .contains("extra rule");
  }
}
