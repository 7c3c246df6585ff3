package sudokututor.tui.terminal;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;

/**
 * Tells when the terminal's window changes size. Java's only way to catch that signal is missing
 * from small runtimes, so a shell in the same job catches it, and prints a line each time.
 */
final class WindowChanges implements Closeable {
  /** It ends with its input, and so with this process, however that ends. */
  private static final String SCRIPT =
      "trap echo WINCH; exec 3<&0; cat <&3 >/dev/null & echo; while kill -0 $!; do wait $!; done";

  private final Process shell;

  WindowChanges() throws IOException {
    shell =
        new ProcessBuilder("/bin/sh", "-c", SCRIPT)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
  }

  /** Calls the listener, on another thread, for every change after this method has returned. */
  void listen(Runnable listener) throws IOException {
    InputStream lines = shell.getInputStream();
    if (lines.read() < 0) {
      return;
    }
    Processes.startDaemon(
        "terminal-resizes",
        () -> {
          try {
            while (lines.read() >= 0) {
              listener.run();
            }
          } catch (IOException closed) {
            // There is nothing more to tell.
          }
        });
  }

  @Override
  public void close() throws IOException {
    shell.getOutputStream().close();
  }
}
