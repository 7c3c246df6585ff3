package sudokututor.tui.terminal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sudokututor.tui.testing.Finished;
import sudokututor.tui.testing.Tmux;

/** The picture in a real xterm, as seen in the memory of an X server of its own. */
class SixelIT {
  private static final int WIDTH = 1400;
  private static final int HEIGHT = 900;

  @TempDir Path folder;
  private String display = "";

  /** The rectangle round the pixels that have the colour of the board's paper. */
  private record Seen(int left, int top, int side) {}

  @Test
  void thePictureFollowsTheWindowTakesClicksAndLeavesNothingBehind() throws IOException {
    assumeTrue(
        Finished.run(
                    new ProcessBuilder(
                        "sh", "-c", "command -v Xvfb && command -v xterm && command -v xdotool"),
                    "")
                .exitCode()
            == 0,
        "Xvfb, xterm or xdotool is not installed, so the test on a sixel terminal is skipped");
    Files.writeString(folder.resolve("probe"), Probe.script() + " board");
    Process server =
        start("Xvfb -displayfd 1 -nolisten tcp -fbdir . -screen 0 " + WIDTH + "x" + HEIGHT + "x24");
    try (BufferedReader announced = server.inputReader(StandardCharsets.UTF_8)) {
      display = ":" + announced.readLine();
      Process xterm =
          start(
              "xterm -ti vt340 -fa 'DejaVu Sans Mono' -fs 11 -bg black -fg white -geometry 80x24+0+0 -e env -u TMUX -u NO_COLOR sh -i");
      try {
        play();
      } finally {
        xterm.destroy();
        xterm.onExit().join();
      }
    } finally {
      server.destroy();
      server.onExit().join();
    }
  }

  private void play() {
    xdotool("search --sync --onlyvisible --class xterm mousemove 3 3 type 'sh probe\n'");
    Seen small = awaitPicture(300);

    xdotool("key F1");
    awaitNoPicture("another screen");
    xdotool("key F1 search --class xterm windowsize --usehints 120 40");
    Seen large = awaitPicture(small.side() * 3 / 2);

    // The 3 in r9c9 is at the top right of its cell.
    double cell = large.side() / 9.0;
    xdotool(
        "mousemove "
            + (int) (large.left() + 8.8 * cell)
            + " "
            + (int) (large.top() + 8.2 * cell)
            + " click 1");
    Tmux.await("the click", () -> folder.resolve("saved").toFile().length() > 0);
    assertThat(folder.resolve("saved")).hasContent("r9c9 3");

    xdotool("key ctrl+z");
    awaitNoPicture("Ctrl-Z");
    xdotool("type 'echo >stopped; fg\n'");
    assertThat(awaitPicture(large.side())).isEqualTo(large);
    assertThat(folder.resolve("stopped")).exists();

    xdotool("key ctrl+c");
    awaitNoPicture("leaving");
    // Neither a late reply nor a report of the click may reach the shell.
    xdotool("click 1 type 'echo >clean\n'");
    Tmux.await("the shell to take a command", () -> Files.exists(folder.resolve("clean")));
  }

  /** A picture is square once all of it has arrived. */
  private Seen awaitPicture(int side) {
    Tmux.await("a picture of " + side + " pixels", () -> seen().side() >= side);
    return seen();
  }

  private void awaitNoPicture(String cause) {
    Tmux.await("no picture after " + cause, () -> seen().left() == WIDTH);
  }

  /** The side is 0 unless the rectangle is square. The file ends with four bytes for each pixel. */
  private Seen seen() {
    ByteBuffer screen;
    try {
      screen = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("Xvfb_screen0")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    int start = screen.capacity() - 4 * WIDTH * HEIGHT;
    IntSummaryStatistics across = new IntSummaryStatistics();
    IntSummaryStatistics down = new IntSummaryStatistics();
    for (int at = 0; at < WIDTH * (HEIGHT - 3); at++) {
      // Less than three by three pixels of that colour may be the edge of a letter.
      int pixel = start + 4 * at;
      if (isPaper(screen, pixel)
          && IntStream.range(1, 9)
              .allMatch(near -> isPaper(screen, pixel + 4 * (near % 3 + near / 3 * WIDTH)))) {
        across.accept(at % WIDTH);
        down.accept(at / WIDTH);
      }
    }
    int width = across.getMax() - across.getMin();
    boolean square = across.getCount() > 0 && width == down.getMax() - down.getMin();
    return new Seen(Math.min(WIDTH, across.getMin()), down.getMin(), square ? width : 0);
  }

  /** Sixel gives colours in hundredths, so they may be a little off. */
  private static boolean isPaper(ByteBuffer screen, int at) {
    return Math.abs(screen.get(at) - 0x2b)
            + Math.abs(screen.get(at + 1) - 0x23)
            + Math.abs(screen.get(at + 2) - 0x1f)
        <= 6;
  }

  private void xdotool(String arguments) {
    assertThat(Finished.run(shell("xdotool " + arguments), "").exitCode()).as(arguments).isZero();
  }

  private Process start(String command) throws IOException {
    return shell(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
  }

  private ProcessBuilder shell(String command) {
    ProcessBuilder builder =
        new ProcessBuilder("sh", "-c", "exec " + command).directory(folder.toFile());
    builder.environment().put("DISPLAY", display);
    return builder;
  }
}
