package sudokututor.tui.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudokututor.tui.cli.invocation.Environment;
import sudokututor.tui.cli.invocation.Output;

/** Runs the command line in this process: {@code Run.piped().typing("…").command("solve")}. */
public record Run(String input, Map<String, String> variables, boolean terminal) {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Clock CLOCK =
      Clock.fixed(Instant.parse("2025-01-01T12:00:00Z"), ZoneOffset.UTC);

  // Keeps the settings of whoever runs the tests out of them.
  private static final Map<String, String> NO_HOME =
      Map.of("SUDOKU_TUTOR_HOME", "target/unused-home");

  /** What a run printed, and how it ended. */
  public record Result(int exit, String out, String err) {
    /** Standard output as one JSON object a line. */
    public List<JsonNode> json() {
      return out.lines().map(Result::parse).toList();
    }

    private static JsonNode parse(String line) {
      try {
        return JSON.readTree(line);
      } catch (JsonProcessingException e) {
        throw new AssertionError("Not JSON: " + line, e);
      }
    }
  }

  public static Run piped() {
    return new Run("", NO_HOME, false);
  }

  public static Run onTerminal() {
    return new Run("", NO_HOME, true);
  }

  public Run typing(String text) {
    return new Run(text, variables, terminal);
  }

  public Run with(String variable, String value) {
    Map<String, String> more = new HashMap<>(variables);
    more.put(variable, value);
    return new Run(input, more, terminal);
  }

  public Result command(String... arguments) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    InputStream in = new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8));
    Environment environment =
        new Environment(in, new Output(out), new Output(err), variables, CLOCK, terminal, terminal);
    int exit = Cli.run(environment, arguments).number();
    return new Result(
        exit, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
  }
}
