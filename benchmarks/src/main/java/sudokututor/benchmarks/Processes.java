package sudokututor.benchmarks;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;

/** Runs and times whole processes, with a scratch folder as the learner's home. */
record Processes(Path home) {
  static final String LAUNCHER = "./sudoku-tutor";

  private static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();
  private static final String CLASS_PATH = System.getProperty("java.class.path");

  static double median(int runs, Callable<Double> measure) throws Exception {
    double[] results = new double[runs];
    for (int run = 0; run < runs; run++) {
      results[run] = measure.call();
    }
    Arrays.sort(results);
    return results[runs / 2];
  }

  double seconds(Path input, String... command) throws IOException, InterruptedException {
    return seconds(builder(command), input);
  }

  double secondsInASmallHeap(Path input) throws IOException, InterruptedException {
    ProcessBuilder builder = builder(LAUNCHER, "solve", "-", "--json");
    builder.environment().put("JAVA_TOOL_OPTIONS", "-Xmx256m");
    return seconds(builder.redirectError(ProcessBuilder.Redirect.DISCARD), input);
  }

  double bareJvmSeconds() throws IOException, InterruptedException {
    return secondsUntil(
        "ready", JAVA + " -cp benchmarks/target/harness '" + Bare.class.getName() + "'");
  }

  double firstFrameSeconds() throws IOException, InterruptedException {
    return secondsUntil("quit", LAUNCHER);
  }

  /** Measured in a JVM of its own, with the compiler that the screens run under. */
  double replySeconds(String reply, Path puzzles) throws IOException, InterruptedException {
    Process process =
        builder(
                JAVA,
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-cp",
                CLASS_PATH,
                Replies.class.getName(),
                reply,
                puzzles.toString())
            .start();
    String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    process.waitFor();
    return Double.parseDouble(printed.strip());
  }

  private double secondsUntil(String shown, String command)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    Process terminal = onATerminal("exec " + command);
    readUntil(shown, terminal.getInputStream());
    double seconds = (System.nanoTime() - start) / 1e9;
    finish(terminal);
    return seconds;
  }

  Process onATerminal(String command) throws IOException {
    return builder("script", "-qfc", command, "/dev/null").start();
  }

  private static void finish(Process terminal) throws IOException, InterruptedException {
    terminal.descendants().forEach(ProcessHandle::destroy);
    terminal.getInputStream().readAllBytes();
    terminal.waitFor();
  }

  private static void readUntil(String text, InputStream output) throws IOException {
    StringBuilder seen = new StringBuilder();
    byte[] buffer = new byte[1 << 16];
    while (seen.indexOf(text) < 0) {
      int length = output.read(buffer);
      if (length < 0) {
        throw new IOException("The program ended without showing " + text + ": " + seen);
      }
      seen.append(new String(buffer, 0, length, StandardCharsets.ISO_8859_1));
    }
  }

  private static double seconds(ProcessBuilder builder, Path input)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    int exit =
        builder
            .redirectInput(input.toFile())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start()
            .waitFor();
    if (exit != 0) {
      throw new IOException(builder.command() + " ended with " + exit);
    }
    return (System.nanoTime() - start) / 1e9;
  }

  private ProcessBuilder builder(String... command) {
    ProcessBuilder builder =
        new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().put("SUDOKU_TUTOR_HOME", home.toString());
    builder.environment().put("TERM", "xterm");
    builder.environment().keySet().removeAll(List.of("TMUX", "NO_COLOR"));
    builder.environment().put("SHELL", "/bin/sh");
    builder.environment().put("LC_ALL", "C.UTF-8");
    return builder;
  }

  /** A program that does nothing but start. */
  static final class Bare {
    private Bare() {}

    public static void main(String[] arguments) {
      System.out.println("ready");
    }
  }
}
