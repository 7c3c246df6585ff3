package sudokututor.tui.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudokututor.tui.cli.help.Shell;
import sudokututor.tui.cli.invocation.Invocation;
import sudokututor.tui.testing.Finished;
import sudokututor.tui.testing.Tmux;
import sudokututor.tui.testing.Window;

/** Presses Tab in real shells. The program is a script that shows the arguments it was given. */
@DisabledOnOs(OS.WINDOWS)
class CompletionTest {
  /** What is typed before Tab, and the arguments that result. */
  private static final List<List<String>> CASES =
      List.of(
          List.of("pra", "practice"),
          List.of("practise swo", "practise swordfish"),
          List.of("learn depth", "learn depth-first-search"),
          List.of("--lang es learn naked-q", "--lang es learn naked-quads"),
          List.of("generate --lev", "generate --level"),
          List.of("generate --seed 1 --level beg", "generate --seed 1 --level beginner"),
          List.of("worksheet --level=exp", "worksheet --level=expert"),
          List.of("steps --technique x-wing,sky", "steps --technique x-wing,skyscraper"),
          List.of("explain --ladder b", "explain --ladder basic"),
          List.of("rate --json puz", "rate --json puzzles.txt"),
          List.of("help wor", "help worksheet"),
          List.of("completion z", "completion zsh"));

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "bash | en | bash --norc | source sudoku-tutor.bash",
        "zsh | en | zsh -f | autoload compinit; compinit -u -D; source ./_sudoku-tutor",
        "zsh | es | zsh -f | fpath+=($PWD); autoload compinit; compinit -u -D",
        "fish | es | fish --no-config | source sudoku-tutor.fish"
      })
  void tabCompletesCommandsOptionsAndValues(String name, String language, String start, String load)
      throws IOException {
    assumeTrue(
        Finished.run(new ProcessBuilder("sh", "-c", "command -v " + name), "").exitCode() == 0,
        name + " is not installed, so its completion is not tried");
    Files.writeString(
        folder.resolve(Shell.valueOf(name.toUpperCase(Locale.ROOT)).fileName()),
        Run.piped().command("completion", name, "--lang", language).out());
    Files.createFile(folder.resolve("puzzles.txt"));
    Path program =
        Files.writeString(folder.resolve(Invocation.PROGRAM), "#!/bin/sh\necho \"got<$*>\"\n");
    assertThat(program.toFile().setExecutable(true)).isTrue();

    try (Tmux terminal =
        Tmux.start(
            Window.LARGE,
            Map.of("HOME", folder.toString(), "PATH", folder + ":" + System.getenv("PATH")))) {
      terminal.enter("cd; exec " + start);
      terminal.enter(load + "; sudoku-tutor ready");
      terminal.awaitText("got<ready>");
      for (List<String> each : CASES) {
        terminal.enter("sudoku-tutor " + each.get(0) + "\t");
        terminal.awaitText("got<" + each.get(1) + ">");
      }
    }
  }
}
