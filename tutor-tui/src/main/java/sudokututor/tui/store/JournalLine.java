package sudokututor.tui.store;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import sudokututor.core.deduce.TechniqueId;
import sudokututor.lessons.progress.Entry;
import sudokututor.lessons.progress.Outcome;
import sudokututor.lessons.progress.Source;

/** Writes and reads one line of the journal. Its words are a stored format: never change one. */
final class JournalLine {
  /** The kind of the line that notes which damage the learner has been told about. */
  static final String REPORTED = "damage-reported";

  // A year has four digits, which keeps later sums of dates in range.
  private static final int DATE_LENGTH = "2026-03-01T09:00:00Z".length();
  private static final String NONE = "-";
  private static final long LAST_SECOND_OF_9999 = 253_402_300_799L;
  private static final Duration LONGEST = Duration.ofMillis(Long.MAX_VALUE);
  private static final Map<String, Source> SOURCES =
      Map.of("lesson", Source.LESSON, "drill", Source.DRILL, "play", Source.PLAY);
  private static final Map<String, Outcome> OUTCOMES =
      Map.of(
          "unaided", Outcome.UNAIDED,
          "aided", Outcome.AIDED,
          "revealed", Outcome.REVEALED,
          "missed", Outcome.MISSED);

  private JournalLine() {}

  static String write(Entry entry) {
    if (entry instanceof Entry.PageReached page) {
      return sealed("page", date(page.at()), escape(page.lesson()), escape(page.page()));
    }
    if (entry instanceof Entry.LessonFinished end) {
      return sealed("finished", date(end.at()), escape(end.lesson()));
    }
    if (entry instanceof Entry.Passed pass) {
      return sealed("passed", date(pass.at()), escape(pass.item()));
    }
    Entry.Attempt attempt = (Entry.Attempt) entry;
    Duration time = attempt.time().compareTo(LONGEST) > 0 ? LONGEST : attempt.time();
    return sealed(
        "attempt",
        date(attempt.at()),
        escape(attempt.technique().value()),
        word(SOURCES, attempt.source()),
        word(OUTCOMES, attempt.outcome()),
        Long.toString(time.toMillis()),
        attempt.position().map(JournalLine::escape).orElse(NONE));
  }

  /** The fields, their checksum and the end of the line. */
  static String sealed(String... fields) {
    String text = String.join(" ", fields);
    return text + " " + Checksum.of(text) + "\n";
  }

  /** The fields of a line whose checksum holds. Each character of the line stands for one byte. */
  static Optional<String[]> fields(String line) {
    int end = line.length() - Checksum.DIGITS - 1;
    if (end < 1 || line.charAt(end) != ' ') {
      return Optional.empty();
    }
    int checksum = Checksum.of(line.getBytes(StandardCharsets.ISO_8859_1), 0, end);
    return line.endsWith(Checksum.hex(checksum))
        ? Optional.of(line.substring(0, end).split(" ", -1))
        : Optional.empty();
  }

  /**
   * The entry in a line's fields; empty if it uses a word that only a later release knows.
   *
   * @throws RuntimeException if a field is missing or malformed
   */
  static Optional<Entry> read(String[] fields) {
    return switch (fields[0]) {
      case "attempt" -> readAttempt(fields);
      case "page" ->
          Optional.of(
              new Entry.PageReached(instant(fields[1]), unescape(fields[2]), unescape(fields[3])));
      case "finished" ->
          Optional.of(new Entry.LessonFinished(instant(fields[1]), unescape(fields[2])));
      case "passed" -> Optional.of(new Entry.Passed(instant(fields[1]), unescape(fields[2])));
      default -> Optional.empty();
    };
  }

  private static Optional<Entry> readAttempt(String[] fields) {
    Source source = SOURCES.get(fields[3]);
    Outcome outcome = OUTCOMES.get(fields[4]);
    if (source == null || outcome == null) {
      return Optional.empty();
    }
    return Optional.of(
        new Entry.Attempt(
            instant(fields[1]),
            new TechniqueId(unescape(fields[2])),
            source,
            outcome,
            Duration.ofMillis(Long.parseLong(fields[5])),
            fields[6].equals(NONE) ? Optional.empty() : Optional.of(unescape(fields[6]))));
  }

  private static <T> String word(Map<String, T> words, T meaning) {
    return words.keySet().stream()
        .filter(word -> meaning.equals(words.get(word)))
        .findFirst()
        .orElseThrow();
  }

  private static String date(Instant at) {
    long second = Math.max(0, Math.min(at.getEpochSecond(), LAST_SECOND_OF_9999));
    return Instant.ofEpochSecond(second).toString();
  }

  private static Instant instant(String date) {
    return Instant.parse(date.substring(0, DATE_LENGTH));
  }

  private static String escape(String id) {
    return id.equals(NONE) ? "%2D" : URLEncoder.encode(id, StandardCharsets.UTF_8);
  }

  private static String unescape(String field) {
    boolean plain = field.indexOf('%') < 0 && field.indexOf('+') < 0;
    return plain ? field : URLDecoder.decode(field, StandardCharsets.UTF_8);
  }
}
