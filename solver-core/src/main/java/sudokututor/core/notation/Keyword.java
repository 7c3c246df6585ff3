package sudokututor.core.notation;

import java.util.Locale;
import java.util.Optional;
import sudokututor.core.grid.House;

/** The meanings that a word can have. Each language lists its words in {@code notation}. */
enum Keyword {
  /** Says nothing: "the", "cells". */
  FILLER,
  SO,
  BECAUSE,
  AND,
  OR,
  IN,
  ROW,
  COLUMN,
  BOX,
  ROWS,
  COLUMNS,
  BOXES,
  /** A word for a pattern that does not single out a technique: "pair", "wing". */
  PATTERN,
  /** Comes before the number of a technique's type, which is not judged. */
  TYPE,
  /** Turns a technique into a relative of it: "finned". */
  VARIANT;

  String key() {
    return "notation." + name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  boolean isPlural() {
    return this == ROWS || this == COLUMNS || this == BOXES;
  }

  Optional<House.Kind> house() {
    return switch (this) {
      case ROW, ROWS -> Optional.of(House.Kind.ROW);
      case COLUMN, COLUMNS -> Optional.of(House.Kind.COLUMN);
      case BOX, BOXES -> Optional.of(House.Kind.BOX);
      default -> Optional.empty();
    };
  }
}
