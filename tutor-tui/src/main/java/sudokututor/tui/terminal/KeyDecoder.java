package sudokututor.tui.terminal;

import java.text.Normalizer;
import java.time.Duration;
import java.util.function.Consumer;
import sudokututor.tui.app.Event;

/**
 * Turns a terminal's characters into events. Lanterna's decoder is not used: it cannot give up on
 * an unfinished sequence, and it types the tail of any that it does not know.
 */
final class KeyDecoder {
  private static final char ESC = '\033';
  private static final char BELL = '\007';
  private static final char DELETE = '\177';

  /** How long Esc waits to see whether it starts a sequence. */
  private static final Duration BRIEFLY = Duration.ofMillis(40);

  /** How long the rest of a sequence may take over a slow connection. */
  private static final Duration PATIENTLY = Duration.ofMillis(500);

  private static final int LONGEST_SEQUENCE = 4096;

  private final Characters input;
  private final Consumer<Event> events;
  private final Consumer<String> reports;

  /**
   * @param reports is given the terminal's replies, each without its escape, and a string without
   *     its ending
   */
  KeyDecoder(Characters input, Consumer<Event> events, Consumer<String> reports) {
    this.reports = reports;
    this.input = input;
    this.events = events;
  }

  /** Decodes until the input ends. */
  void decodeAll() {
    for (int next = input.read(); next != Characters.END; next = input.read()) {
      decode((char) next);
    }
  }

  private void decode(char character) {
    switch (character) {
      case ESC -> escape();
      case '\r' -> {
        events.accept(Event.Key.ENTER);
        skip('\n', BRIEFLY);
      }
      case '\n' -> events.accept(Event.Key.ENTER);
      case '\t' -> events.accept(Event.Key.TAB);
      case '\b', DELETE -> events.accept(Event.Key.BACKSPACE);
      default -> {
        if (character >= 1 && character <= 26) {
          events.accept(new Event.Control((char) ('a' + character - 1)));
        } else if (isPrintable(character)) {
          events.accept(new Event.Typed(withAccent(character)));
        }
      }
    }
  }

  static boolean isPrintable(char character) {
    return switch (Character.getType(character)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.NON_SPACING_MARK,
          Character.ENCLOSING_MARK,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      default -> true;
    };
  }

  /** Joins a letter to an accent that was sent with it as a character of its own. */
  private char withAccent(char letter) {
    int next = input.read(Duration.ZERO);
    if (next < 0 || Character.getType(next) != Character.NON_SPACING_MARK) {
      input.unread(next);
      return letter;
    }
    String both = new String(new char[] {letter, (char) next});
    return Normalizer.normalize(both, Normalizer.Form.NFC).charAt(0);
  }

  private void escape() {
    int next = input.read(BRIEFLY);
    switch (next) {
      case '[' -> controlSequence();
      case 'O' -> keypadSequence();
      case ']', 'P', '_' -> {
        if (!report((char) next)) {
          events.accept(Event.Key.ESCAPE);
        }
      }
      case Characters.SILENCE -> {
        events.accept(Event.Key.ESCAPE);
        // If this was a slow sequence after all, its tail must not be typed.
        if (skip('[', PATIENTLY)) {
          controlSequence();
        } else if (skip(']', Duration.ZERO)) {
          report(']');
        }
      }
      default -> {
        events.accept(Event.Key.ESCAPE);
        input.unread(next);
      }
    }
  }

  /** After {@code ESC [}: parameters, then one final character. */
  private void controlSequence() {
    StringBuilder parameters = new StringBuilder();
    int next = input.read(PATIENTLY);
    // rxvt ends its shifted keys with $, which elsewhere comes only in replies to queries.
    while (next >= ' ' && next < '@' && !(next == '$' && parameters.indexOf(";") < 0)) {
      if (parameters.length() < LONGEST_SEQUENCE) {
        parameters.append((char) next);
      }
      next = input.read(PATIENTLY);
    }
    if (next < ' ' || next >= DELETE) {
      input.unread(next);
    } else if (next == '~' && "200".contentEquals(parameters)) {
      events.accept(new Event.Pasted(Paste.read(input)));
    } else if (next == '[' && parameters.isEmpty()) {
      // A function key of the Linux console.
      if (input.read(PATIENTLY) == 'A') {
        events.accept(Event.Key.F1);
      }
    } else if (next == 'M' && parameters.isEmpty()) {
      // A terminal without SGR mouse reports sends the button, column and row as characters.
      int button = input.read(PATIENTLY) - ' ';
      int column = input.read(BRIEFLY) - ' ';
      int row = input.read(BRIEFLY) - ' ';
      if (Math.max(column, row) <= DELETE - ' ') {
        Sequences.click(button, column, row).ifPresent(events);
      }
    } else if (isReply(parameters, next)) {
      reports.accept(parameters.insert(0, '[').append((char) next).toString());
    } else {
      Sequences.control(parameters.toString(), (char) next).ifPresent(events);
    }
  }

  /** A reply about features or modes opens with a question mark, and one about sizes ends in t. */
  private static boolean isReply(StringBuilder parameters, int last) {
    return parameters.indexOf("?") == 0 || last == 't';
  }

  /** After {@code ESC O}: perhaps a modifier, then one final character. */
  private void keypadSequence() {
    int next = input.read(BRIEFLY);
    if (next < ' ') {
      events.accept(Event.Key.ESCAPE);
      events.accept(new Event.Typed('O'));
      input.unread(next);
      return;
    }
    while (next >= '0' && next <= ';') {
      next = input.read(BRIEFLY);
    }
    if (next < ' ') {
      input.unread(next);
    } else {
      Sequences.keypad((char) next).ifPresent(events);
    }
  }

  /** A terminal's reply, perhaps to some earlier program. Without its ending, it was typing. */
  private boolean report(char opener) {
    StringBuilder seen = new StringBuilder().append(opener);
    int next = input.read(BRIEFLY);
    Duration patience = BRIEFLY;
    while (next >= ' ' && seen.length() < LONGEST_SEQUENCE) {
      seen.append((char) next);
      // Nobody types Esc, a bracket and a digit that fast.
      boolean sure = opener == ']' ? Character.isDigit(seen.charAt(1)) : seen.indexOf("_G") == 0;
      patience = sure ? PATIENTLY : BRIEFLY;
      next = input.read(patience);
    }
    if (next == BELL || (next == ESC && skip('\\', patience))) {
      reports.accept(seen.toString());
      return true;
    }
    input.unread(next);
    input.unread(seen);
    return false;
  }

  private boolean skip(char expected, Duration patience) {
    int next = input.read(patience);
    if (next != expected) {
      input.unread(next);
    }
    return next == expected;
  }
}
