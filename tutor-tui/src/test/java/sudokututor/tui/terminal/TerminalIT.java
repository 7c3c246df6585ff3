package sudokututor.tui.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudokututor.tui.testing.Finished;
import sudokututor.tui.testing.Tmux;
import sudokututor.tui.view.Point;
import sudokututor.tui.view.Size;

/** The display on a real pseudo-terminal. */
class TerminalIT {
  private static final String MODES =
      "screen=#{alternate_on} cursor=#{cursor_flag} mouse=#{mouse_any_flag}"
          + " sgr=#{mouse_sgr_flag} wrap=#{wrap_flag}";

  @TempDir Path folder;
  private Tmux tmux;

  @BeforeEach
  void startShell() throws IOException {
    Files.writeString(folder.resolve("probe"), Probe.script());
    tmux = Tmux.start(Size.MINIMUM, Map.of("LANG", "C"));
    // Unusual settings show that the user's own are restored, and not merely ordinary ones.
    tmux.enter(
        "cd " + Tmux.quote(folder) + "; stty intr ^G -ixoff -iexten; stty -g >before; clear");
  }

  @AfterEach
  void endShell() {
    if (tmux != null) {
      tmux.close();
    }
  }

  @Test
  void keysClicksAndPastesArriveWhateverTheLocale() {
    tmux.enter("printf '\\033='");
    startProbe();
    assertThat(tmux.describe(MODES)).isEqualTo("screen=1 cursor=0 mouse=1 sgr=1 wrap=0");

    tmux.type("ñí≠");
    tmux.press("Up", "Enter", "BTab", "KP1", "C-s", "C-\\", "C-v", "F5");
    tmux.type("\033[57;3u\033[?1;2c\033x");
    tmux.click(new Point(9, 4));
    tmux.paste("12\n34");
    tmux.awaitText("[ñ í ≠ UP ENTER BACK_TAB 1 ^s ^v ESCAPE x click:9,4 paste:12/34]");
  }

  @Test
  void longInputArrivesWholeAndAnEndlessPasteLetsGo() {
    startProbe();
    tmux.paste("123456789\n".repeat(30_000));
    tmux.awaitText("[paste:300000]");
    tmux.type("\033[200~lost");
    tmux.awaitText("paste:lost]");
    tmux.type("5".repeat(8100));
    tmux.awaitText("count 8102.");
  }

  @ParameterizedTest
  @EnabledOnOs(value = OS.LINUX, disabledReason = "Fonts are taken away through fontconfig")
  @CsvSource({
    "OPTIONS=, true",
    "OPTIONS=--limit-modules=java.base, false",
    "OPTIONS=-Duser.home=$PWD FONTCONFIG_FILE=$PWD/no-fonts, false"
  })
  void aJavaThatCannotDrawKeepsToTextWithoutAWord(String variables, boolean pixels)
      throws IOException {
    Files.writeString(folder.resolve("no-fonts"), "<fontconfig/>");
    tmux.enter("unset TMUX; export TERM=xterm " + variables + "; clear");
    tmux.enter("sh probe 2>errors");
    tmux.awaitText("[]");
    tmux.type("\033_Gi=31;OK\033\\");

    assertThat(tmux.awaitText("[redraw")).contains("pixels " + pixels);
    assertThat(folder.resolve("errors")).isEmptyFile();
  }

  @Test
  void resizingRedrawsWithoutAKeyOnTheSmallestRuntime() {
    tmux.enter("export OPTIONS=--limit-modules=java.base");
    startProbe();
    for (Size size : List.of(new Size(120, 40), new Size(20, 2), Size.MINIMUM)) {
      tmux.resize(size);
      tmux.awaitText("╗ " + size.columns() + "x" + size.rows());
    }
  }

  @ParameterizedTest
  @CsvSource({"rows 0 cols 0, 80x24", "rows 24 cols 65535, 500x24"})
  void anAbsurdSizeIsNotBelieved(String claimed, String used) {
    tmux.enter("stty " + claimed + "; sh probe");

    tmux.awaitText("╗ " + used);
  }

  @Test
  void theColoursFollowTheBackgroundThatTheTerminalTells() {
    startProbe();

    tmux.type("\033]11;rgb:ffff/ffff/ffff\033\\");
    Tmux.await("the light theme", () -> tmux.captureStyled().contains("38;5;25m"));
    tmux.type("\033]11;rgb:0000/0000/0000\007a");
    tmux.awaitText("[a]");
    assertThat(tmux.captureStyled()).contains("38;5;75m");
  }

  @Test
  void controlLRepairsTheScreen() throws IOException {
    startProbe();
    Files.writeString(Path.of(tmux.describe("#{pane_tty}")), "\033[2J\033[9;9Hjunk");
    tmux.awaitText("junk");
    tmux.press("C-l");
    assertThat(tmux.awaitText("[redraw]")).contains("Lección").doesNotContain("junk");
  }

  @Test
  void controlCQuits() {
    startProbe();
    tmux.press("C-c");
    assertGivenBack();
    assertThat(folder.resolve("saved")).exists();
  }

  @Test
  void controlZSuspendsAndFgResumesAtTheNewSize() {
    // Bash would hide a fault, because it restores the settings itself when a job stops.
    tmux.enter("exec sh -i");
    startProbe();
    // Twice, as from a key that is held down.
    tmux.type("\032\032");
    tmux.awaitText("Stopped");
    assertGivenBack();
    tmux.resize(new Size(100, 30));
    tmux.enter("fg");
    tmux.awaitText("╗ 100x30");
    tmux.press("a", "Left");
    tmux.awaitText("a LEFT]");
    tmux.press("C-c");
    assertGivenBack();
  }

  @Test
  void aSuspendedProgramCanBeKilled() {
    ProcessHandle probe = startProbe();
    tmux.press("C-z");
    tmux.awaitText("Stopped");
    tmux.enter("kill %1");
    Tmux.await("the program to end", () -> !probe.isAlive());
    assertGivenBack();
  }

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "HUP"})
  void aSignalLetsTheProgramSave(String signal) {
    long pid = startProbe().pid();
    Finished.run(new ProcessBuilder("sh", "-c", "kill -s " + signal + " " + pid), "");
    assertGivenBack();
    assertThat(folder.resolve("saved")).exists();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "trap '' HUP;"})
  void hangingUpLetsTheProgramSaveAndEnd(String preparation) {
    tmux.enter(preparation + "true");
    startProbe();
    tmux.close();
    assertThat(folder.resolve("saved")).exists();
  }

  @Test
  void aCrashIsReportedOnTheOrdinaryScreen() {
    startProbe();
    tmux.type("!");
    tmux.awaitText("asked to crash");
    assertGivenBack();
  }

  @Test
  void aClosedDisplayTakesNoMoreInput() {
    startProbe();
    tmux.type("$");
    tmux.awaitText("line?");
    tmux.paste("whole line\n");
    tmux.awaitText("read whole line");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"sh probe </dev/null", "sh probe | cat", "TERM=dumb sh probe", "TERM= sh probe"})
  void redirectionAndDumbTerminalsAreNotInteractive(String command) {
    tmux.enter(command);
    tmux.awaitText("not interactive");
  }

  private ProcessHandle startProbe() {
    tmux.enter("sh probe");
    String screen = tmux.awaitText("[]");
    assertThat(screen).startsWith("Lección ╔═╗ 80x24");
    long pid = Long.parseLong(screen.lines().toList().get(1).substring("pid ".length()));
    return ProcessHandle.of(pid).orElseThrow();
  }

  private void assertGivenBack() {
    tmux.awaitScreen("the prompt", screen -> screen.strip().endsWith(Tmux.PROMPT));
    assertThat(tmux.describe(MODES)).isEqualTo("screen=0 cursor=1 mouse=0 sgr=0 wrap=1");
    tmux.enter("clear; stty -g >after; echo checked$?");
    tmux.awaitText("checked0");
    assertThat(folder.resolve("after")).hasSameTextualContentAs(folder.resolve("before"));
  }
}
