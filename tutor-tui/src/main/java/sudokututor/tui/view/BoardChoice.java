package sudokututor.tui.view;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** How the learner wants the board drawn. Where there can be no picture, it is text in any case. */
public enum BoardChoice {
  /** A picture wherever it is sure to look right. */
  AUTO,
  TEXT,
  /** A picture wherever the terminal says that it can show one. */
  PIXELS;

  /** The choice with this id, in any case. */
  public static Optional<BoardChoice> of(String id) {
    for (BoardChoice choice : values()) {
      if (choice.id().equalsIgnoreCase(id)) {
        return Optional.of(choice);
      }
    }
    return Optional.empty();
  }

  /** Its name on the command line and in the settings file. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The one after this, in a circle. */
  public BoardChoice next() {
    return Stream.of(values())
        .filter(choice -> choice.compareTo(this) > 0)
        .findFirst()
        .orElse(AUTO);
  }
}
