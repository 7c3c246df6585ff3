package sudokututor.tui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParserBypassTest {
  private static final List<String> INPUTS =
      List.of("1.....2..3.....4", "11..............", "12", "absent.txt", "", "-", "--help", "--");

  @ParameterizedTest
  @ValueSource(strings = {"solve", "explain", "rate"})
  void aShortCommandLineDoesWhatTheParserWouldMakeOfIt(String command) {
    Run run = Run.piped().typing("1.....2..3.....4\n");
    for (String input : INPUTS) {
      assertThat(run.command(command, input)).isEqualTo(run.command(command, "--threads=1", input));
      assertThat(run.command(command, input, "--json"))
          .isEqualTo(run.command(command, "--threads=1", input, "--json"));
    }
  }
}
