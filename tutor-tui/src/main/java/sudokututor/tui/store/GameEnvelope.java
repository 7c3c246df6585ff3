package sudokututor.tui.store;

import java.util.Optional;

/** A game's text between a header and a checksum. */
final class GameEnvelope {
  private static final FormatHeader HEADER = new FormatHeader("game", 1);
  private static final String END = "\nend ";

  private GameEnvelope() {}

  static String wrap(String game) {
    return HEADER.line() + "\n" + game + END + Checksum.of(game) + "\n";
  }

  static boolean isNewer(String file) {
    return HEADER.isOlderThan(file);
  }

  /** The game, unless the file is damaged. It may have been given Windows line ends on the way. */
  static Optional<String> unwrap(String file) {
    return unwrapExactly(file).or(() -> unwrapExactly(file.replace("\r\n", "\n")));
  }

  private static Optional<String> unwrapExactly(String file) {
    int start = file.indexOf('\n') + 1;
    int end = file.lastIndexOf(END);
    if (end < start || !HEADER.matches(file.substring(0, start))) {
      return Optional.empty();
    }
    String game = file.substring(start, end);
    boolean sound = file.substring(end + END.length()).strip().equals(Checksum.of(game));
    return sound ? Optional.of(game) : Optional.empty();
  }
}
