package sudokututor.tui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;

class RateCommandTest {
  private static final String CLASSIC =
      "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

  @Test
  void ratesEachPuzzleAndExplainsTheOthers() {
    Run.Result result =
        Run.piped()
            .typing(CLASSIC + "\n" + "1" + ".".repeat(80) + "\n")
            .command("rate", "-", "--json");
    JsonNode rated = result.json().get(0);
    JsonNode improper = result.json().get(1);

    assertThat(result.exit()).isEqualTo(1);
    assertThat(rated.get("level").asText()).isEqualTo("beginner");
    assertThat(rated.get("score").doubleValue()).isEqualTo(1.5);
    assertThat(rated.get("hardest").asText()).isEqualTo("naked-single");
    assertThat(rated.get("techniques").fieldNames())
        .toIterable()
        .containsExactly("full-house", "naked-single");
    assertThat(improper.get("status").asText()).isEqualTo("multiple");
    assertThat(improper.has("message")).isTrue();
    assertThat(improper.has("level")).isFalse();
  }

  @Test
  void predictsTheMinutesAndSaysWhenThatIsAnExtrapolation() {
    String hard = Run.piped().command("generate", "--level", "hard", "--seed", "1").out().strip();
    JsonNode quick = Run.piped().command("rate", CLASSIC, "--json").json().get(0);
    JsonNode slow = Run.piped().command("rate", hard, "--json").json().get(0);

    assertThat(quick.get("minutes").doubleValue()).isBetween(4.0, 5.5);
    assertThat(quick.get("extrapolated").booleanValue()).isFalse();
    assertThat(slow.get("minutes").doubleValue()).isGreaterThan(5.5);
    assertThat(slow.get("extrapolated").booleanValue()).isTrue();
    assertThat(Run.piped().command("rate", CLASSIC).out())
        .containsPattern("About \\d minutes")
        .doesNotContain("extrapolated");
    assertThat(Run.piped().command("rate", hard).out()).contains("extrapolated");
    assertThat(Run.piped().command("rate", hard, "--lang", "es").out()).contains("extrapolación");
  }

  @Test
  void speaksBothLanguages() {
    assertThat(Run.piped().command("rate", CLASSIC).out())
        .contains("Beginner, score 1.5: full house");
    assertThat(Run.piped().command("rate", CLASSIC, "--lang", "es").out())
        .contains("Nivel principiante");
  }
}
