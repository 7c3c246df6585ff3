package sudokututor.tui.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest {
  private static final String CLASSIC =
      "530070000600195000098000060800060003400803001700020006060000280000419005000080079";

  @ParameterizedTest
  @CsvSource({
    "r1c3<>1, true, 0",
    "naked-single r5c5 => r5c5=5, valid, 0",
    "candidato único e5 => e5=5, valid, 0",
    "a3<>5, already-known, 0",
    "naked single r1c3=4, wrong-reason, 1",
    "r1c3=1, false, 1",
    "123, unreadable, 2"
  })
  void givesTheVerdictAndItsExitCode(String claim, String verdict, int exit) {
    Run.Result result = Run.piped().command("check", CLASSIC, claim, "--json");

    assertThat(result.exit()).isEqualTo(exit);
    assertThat(result.json()).hasSize(1);
    assertThat(result.json().get(0).get("claim").asText()).isEqualTo(claim);
    assertThat(result.json().get(0).get("verdict").asText()).isEqualTo(verdict);
    assertThat(result.json().get(0).get("message").asText()).isNotBlank();
    assertThat(result.json().get(0).get("steps").isArray()).isTrue();
  }

  @Test
  void aClaimIsEchoedWithNothingThatATerminalWouldObey() {
    String claim = "r1c3=4 \u009b2J \u202e é";
    Run.Result result = Run.piped().command("check", Puzzles.CLASSIC, claim, "--json");

    assertThat(result.out()).doesNotContain("\u009b", "\u202e").contains("é");
    assertThat(result.json().get(0).get("claim").asText()).isEqualTo(claim);
  }

  @Test
  void judgesEachClaimAgainstTheSamePositionInOrder() {
    Run.Result result =
        Run.piped()
            .typing(CLASSIC)
            .command("check", "--json", "--", "-", "e5=5", "what?", "e5=5", "-1r1c3");

    assertThat(result.json())
        .extracting(line -> line.get("verdict").asText())
        .containsExactly("true", "unreadable", "true", "true");
    JsonNode first = result.json().get(0);
    assertThat(first.get("read").asText()).isEqualTo("r5c5=5");
    assertThat(first.at("/steps/0/placements")).hasToString("[\"r5c5=5\"]");
    assertThat(first.at("/steps/0/proof/truths")).hasToString("[\"r5c5\"]");
  }

  @Test
  void echoesAClaimAndWalksThroughItsContradiction() {
    assertThat(Run.piped().command("check", CLASSIC, "a3=1").out())
        .containsSubsequence(
            "a3=1  [false]",
            "I read that as: r1c3 is 1.",
            "No: r1c3 cannot be 1.",
            "1. Suppose r1c3 is 1.",
            "3. So r1c3 cannot be 1.");
    assertThat(Run.piped().command("check", CLASSIC, "a3 is 1", "--lang", "es").out())
        .containsSubsequence("[falso]", "Lo entiendo así: en r1c3 va el 1.", "Paso a paso:");
  }

  @Test
  void anImproperPuzzleIsReportedEvenIfTheClaimHolds() {
    Run.Result several =
        Run.piped().command("check", "123.............", "r1c4=4", "r2c1=3", "--json");
    Run.Result broken = Run.piped().command("check", "11..............", "r1c4=4", "--json");

    assertThat(several.json())
        .extracting(line -> line.get("verdict").asText())
        .containsExactly("true", "undetermined");
    assertThat(Run.piped().command("check", "123.............", "r1c4=4").exit()).isEqualTo(1);
    assertThat(broken.json().get(0).get("verdict").asText()).isEqualTo("broken-position");
    assertThat(broken.err()).contains("r1c1 and r1c2");
    assertThat(broken.exit()).isEqualTo(1);
  }

  @Test
  void anUnreadablePuzzleDoesNotStopTheOthers() {
    Run.Result result =
        Run.piped()
            .typing(CLASSIC.substring(1) + "\n" + CLASSIC)
            .command("check", "-", "r5c5=5", "--json");

    assertThat(result.json())
        .extracting(line -> line.get("verdict").asText())
        .containsExactly("unreadable", "true");
    assertThat(result.exit()).isEqualTo(2);
  }

  @Test
  void asksForAClaimAndKeepsControlCharactersOffTheTerminal() {
    assertThat(Run.piped().command("check", CLASSIC).err()).contains("CLAIM");
    assertThat(Run.piped().command("check", CLASSIC, "\u001b[2Jr1c3=4").out())
        .contains("[unreadable]")
        .doesNotContain("\u001b");
  }

  @Test
  void jsonSaysWhatWasReadAskedAndBroken() {
    List<JsonNode> answers =
        Run.piped()
            .command(
                "check",
                Puzzles.CLASSIC,
                "--at",
                "r1c3",
                "--json",
                "this one is a four",
                "what can go here?",
                "If r1c3 is 1 then r3c1 is 2, then r9c7 is 6. That is impossible, so r1c3 is not 1.")
            .json();
    assertThat(answers.get(0).get("verdict").asText()).isEqualTo("true");
    assertThat(answers.get(0).get("conclusions")).map(JsonNode::asText).containsExactly("r1c3=4");
    assertThat(answers.get(1).get("verdict").asText()).isEqualTo("answered");
    assertThat(answers.get(1).get("asked").asText()).isEqualTo("candidates");
    assertThat(answers.get(2).get("verdict").asText()).isEqualTo("wrong-reason");
    assertThat(answers.get(2).get("broken").asInt()).isEqualTo(2);
  }
}
