package sudokututor.tui.cli.print;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import sudokututor.tui.cli.invocation.Environment;
import sudokututor.tui.cli.invocation.Output;

/** A line on a terminal's standard error that shows how far a long run has got. */
public final class ProgressBar implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(1);
  private static final int WIDTH = 30;

  /** The total of a run that reads its work as it goes. Its bar moves, but does not fill. */
  public static final int UNKNOWN = Integer.MAX_VALUE;

  private final Output terminal;
  private final Clock clock;
  private final Instant showFrom;
  private final int total;
  private int shownLength;

  ProgressBar(Output terminal, Clock clock, int total) {
    this.terminal = terminal;
    this.clock = clock;
    this.showFrom = clock.instant().plus(PATIENCE);
    this.total = total;
  }

  /** A bar that stays silent unless standard error is a terminal. */
  public static ProgressBar of(Environment environment, int total) {
    Output target =
        errorIsTerminal(environment)
            ? environment.err()
            : new Output(OutputStream.nullOutputStream());
    return new ProgressBar(target, environment.clock(), total);
  }

  /** Draws the bar, once the run has gone on long enough to need one. */
  public void show(int done) {
    if (done < total && !clock.instant().isBefore(showFrom)) {
      String line = total == UNKNOWN ? moving() + done : filling(done) + done + "/" + total;
      terminal.print("\r" + line);
      terminal.flush();
      shownLength = line.length();
    }
  }

  private String filling(int done) {
    int filled = (int) ((long) WIDTH * done / total);
    return "[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] ";
  }

  private String moving() {
    int at = (int) (Duration.between(showFrom, clock.instant()).toMillis() / 200 % WIDTH);
    return "[" + ".".repeat(at) + "#" + ".".repeat(WIDTH - at - 1) + "] ";
  }

  /** Wipes the bar, so that a result can be printed where it was. */
  public void hide() {
    if (shownLength > 0) {
      terminal.print("\r" + " ".repeat(shownLength) + "\r");
      terminal.flush();
      shownLength = 0;
    }
  }

  @Override
  public void close() {
    hide();
  }

  private static boolean errorIsTerminal(Environment environment) {
    try {
      String target = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
      return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty");
    } catch (IOException e) {
      // Without /proc, the best guess is that someone at a keyboard is watching.
      return environment.inputIsTerminal();
    }
  }
}
