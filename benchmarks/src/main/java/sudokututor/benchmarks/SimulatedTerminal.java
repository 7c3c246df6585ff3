package sudokututor.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * The far end of the program's pseudo-terminal. It answers as a terminal of 120 by 40 characters
 * would, and notes when each frame is finished. It shows nothing, so it takes no time of its own.
 */
final class SimulatedTerminal implements AutoCloseable {
  private static final String LAST_QUERY = "\033[c";
  private static final String END_OF_FRAME = "\033[?2026l";
  private static final long PATIENCE_MILLIS = 30_000;

  /** What the terminal can show. Its characters are 10 pixels by 21. */
  enum Kind {
    TEXT("\033[?62;22c"),
    SIXEL("\033[6;21;10t\033[?62;4;22c"),
    KITTY("\033_Gi=31;OK\033\\\033[6;21;10t\033[?62;22c");

    private final String replies;

    Kind(String replies) {
      this.replies = replies;
    }
  }

  /**
   * @param finished when its last byte came, by {@link System#nanoTime}
   * @param picture the sequences that show its picture; empty if it sent none
   */
  record Frame(long finished, String picture) {}

  private final Process script;
  private final Kind kind;
  private final BlockingQueue<Frame> frames = new LinkedBlockingQueue<>();

  SimulatedTerminal(Processes processes, Kind kind, String arguments) throws IOException {
    this.kind = kind;
    script =
        processes.onATerminal(
            "stty rows 40 cols 120; exec " + Processes.LAUNCHER + " " + arguments);
    Thread reader = new Thread(this::read, "simulated-terminal");
    reader.setDaemon(true);
    reader.start();
  }

  /** Gives the moment at which the keys were sent. */
  long type(String keys) throws IOException {
    long now = System.nanoTime();
    script.getOutputStream().write(keys.getBytes(StandardCharsets.UTF_8));
    script.getOutputStream().flush();
    return now;
  }

  Frame nextFrame() throws IOException, InterruptedException {
    Frame frame = frameWithin(PATIENCE_MILLIS);
    if (frame == null) {
      throw new IOException("The program drew no frame.");
    }
    return frame;
  }

  @Nullable Frame frameWithin(long millis) throws InterruptedException {
    return frames.poll(millis, TimeUnit.MILLISECONDS);
  }

  /** The first frame that shows the board as this terminal is to have it. */
  Frame firstBoard() throws IOException, InterruptedException {
    Frame frame = nextFrame();
    while (kind != Kind.TEXT && frame.picture().isEmpty()) {
      frame = nextFrame();
    }
    return frame;
  }

  long peakMegabytes() throws IOException {
    long pid =
        script
            .descendants()
            .filter(child -> child.info().command().orElse("").endsWith("java"))
            .findFirst()
            .orElseThrow()
            .pid();
    String peak =
        Files.readAllLines(Path.of("/proc", Long.toString(pid), "status")).stream()
            .filter(line -> line.startsWith("VmHWM"))
            .findFirst()
            .orElseThrow();
    return Long.parseLong(peak.replaceAll("\\D", "")) / 1024;
  }

  @Override
  public void close() {
    script.descendants().forEach(ProcessHandle::destroy);
    script.onExit().join();
  }

  private void read() {
    StringBuilder seen = new StringBuilder();
    byte[] buffer = new byte[1 << 16];
    try (InputStream output = script.getInputStream()) {
      for (int length = output.read(buffer); length >= 0; length = output.read(buffer)) {
        long now = System.nanoTime();
        int from = Math.max(0, seen.length() - END_OF_FRAME.length());
        seen.append(new String(buffer, 0, length, StandardCharsets.ISO_8859_1));
        int query = seen.indexOf(LAST_QUERY, from);
        if (query >= 0) {
          seen.delete(query, query + LAST_QUERY.length());
          type(kind.replies);
        }
        for (int end = seen.indexOf(END_OF_FRAME, from);
            end >= 0;
            end = seen.indexOf(END_OF_FRAME)) {
          int start = seen.indexOf(kind == Kind.KITTY ? "\033_Ga=T" : "\033P");
          frames.add(new Frame(now, start < 0 || start > end ? "" : seen.substring(start, end)));
          seen.delete(0, end + END_OF_FRAME.length());
        }
      }
    } catch (IOException ended) {
      // Whoever still waits for a frame will say so.
    }
  }
}
