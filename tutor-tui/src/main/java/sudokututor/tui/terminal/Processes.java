package sudokututor.tui.terminal;

import java.io.IOException;

/** What the terminal needs from other processes and threads. */
final class Processes {
  private Processes() {}

  /**
   * Stops this job as Ctrl-Z does, until the shell continues it. Where no shell could continue it,
   * the system ignores the request.
   *
   * @return false if the job was killed while it was stopped
   */
  static boolean suspendJob() throws IOException {
    // The child is part of the job: it stops with it, and ends only when the job goes on.
    return exitCode(new ProcessBuilder("/bin/sh", "-c", "kill -s TSTP 0").start()) == 0;
  }

  static void startDaemon(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
  }

  /** Waits even if interrupted, since the terminal must never be left half set up. */
  static int exitCode(Process process) {
    boolean interrupted = false;
    try {
      while (true) {
        try {
          return process.waitFor();
        } catch (InterruptedException e) {
          interrupted = true;
        }
      }
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
