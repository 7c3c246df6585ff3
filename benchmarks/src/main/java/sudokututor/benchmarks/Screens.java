package sudokututor.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import sudokututor.benchmarks.SimulatedTerminal.Frame;

/** Measures the full screen from outside, on one kind of terminal. */
record Screens(SimulatedTerminal.Kind kind) {
  /** A puzzle with few givens, and so with many candidates to draw. */
  private static final String GAME =
      "play 000000010400000000020000000000050407008000300001090000300400200050100000000806000";

  private static final String ARROWS = "CCCCBBBBDDDDAAAA";

  /** A quick typist's pause, and the rate at which a held key repeats. */
  private static final long PAUSE_MILLIS = 30;

  private static final int HELD_KEYS = 150;
  private static final long QUIET_MILLIS = 500;

  /** The frame that a key brought, and how long it took. */
  record Reply(double seconds, String picture) {}

  /**
   * Each of 500 keys, in fresh programs: through three lessons with long arguments, and in a game
   * with the cursor and hints.
   */
  List<Reply> replies() throws IOException, InterruptedException {
    List<Reply> replies = new ArrayList<>();
    for (String lesson : List.of("xy-chain", "aic", "forcing-nets")) {
      List<String> keys = keys(("\r".repeat(8) + "?!\r\r><").repeat(3));
      try (SimulatedTerminal terminal = open("learn " + lesson)) {
        replies.addAll(press(terminal, keys));
      }
    }
    List<String> keys = new ArrayList<>();
    while (replies.size() + keys.size() < 500) {
      keys.add(keys.size() % 10 == 9 ? "?" : arrow(keys.size()));
    }
    try (SimulatedTerminal terminal = open(GAME)) {
      replies.addAll(press(terminal, keys));
    }
    return replies;
  }

  /**
   * How long after an arrow key is let go, having been held for five seconds, the drawing stops.
   */
  double secondsBehindAHeldKey() throws IOException, InterruptedException {
    try (SimulatedTerminal terminal = open(GAME)) {
      settle(terminal, terminal.firstBoard());
      long last = 0;
      for (int key = 0; key < HELD_KEYS; key++) {
        Thread.sleep(PAUSE_MILLIS);
        last = terminal.type(arrow(key));
      }
      return (settle(terminal, terminal.nextFrame()).finished() - last) / 1e9;
    }
  }

  double secondsToTheHomeScreen() throws IOException, InterruptedException {
    long start = System.nanoTime();
    try (SimulatedTerminal terminal = open("")) {
      return (terminal.nextFrame().finished() - start) / 1e9;
    }
  }

  double secondsToALessonsBoard() throws IOException, InterruptedException {
    long start = System.nanoTime();
    try (SimulatedTerminal terminal = open("learn aic")) {
      return (terminal.firstBoard().finished() - start) / 1e9;
    }
  }

  /** The peak resident size over a lesson on chains, with hints and answers shown. */
  long megabytesInALesson() throws IOException, InterruptedException {
    try (SimulatedTerminal terminal = open("learn aic")) {
      press(terminal, keys("\r\r\r\r??!\r\r\r>".repeat(8)));
      return terminal.peakMegabytes();
    }
  }

  /** Each run has a new learner, so that none resumes where another left off. */
  private SimulatedTerminal open(String arguments) throws IOException {
    return new SimulatedTerminal(
        new Processes(Files.createTempDirectory("sudoku-tutor-benchmarks")), kind, arguments);
  }

  private static List<Reply> press(SimulatedTerminal terminal, List<String> keys)
      throws IOException, InterruptedException {
    settle(terminal, terminal.firstBoard());
    List<Reply> replies = new ArrayList<>();
    for (String key : keys) {
      long sent = terminal.type(key);
      Frame frame = terminal.nextFrame();
      replies.add(new Reply((frame.finished() - sent) / 1e9, frame.picture()));
      // A slow reply shows that it is busy first, and its own frame comes later.
      long wait = replies.get(replies.size() - 1).seconds() > 0.2 ? QUIET_MILLIS : PAUSE_MILLIS;
      for (Frame more = terminal.frameWithin(wait);
          more != null;
          more = terminal.frameWithin(wait)) {
        replies.set(replies.size() - 1, new Reply((more.finished() - sent) / 1e9, frame.picture()));
      }
    }
    return replies;
  }

  /** The last frame before the program falls quiet. */
  private static Frame settle(SimulatedTerminal terminal, Frame latest)
      throws InterruptedException {
    Frame last = latest;
    for (Frame next = last; next != null; next = terminal.frameWithin(QUIET_MILLIS)) {
      last = next;
    }
    return last;
  }

  private static List<String> keys(String typed) {
    return typed.chars().mapToObj(Character::toString).toList();
  }

  private static String arrow(int number) {
    return "\033[" + ARROWS.charAt(number % ARROWS.length());
  }
}
