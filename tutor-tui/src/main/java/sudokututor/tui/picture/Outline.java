package sudokututor.tui.picture;

import sudokututor.core.grid.CellSet;

/** A line round cells that belong together. They need not touch. */
public record Outline(Kind kind, Hue hue, CellSet cells) {
  /** What the cells are. */
  public enum Kind {
    SET,
    /** A line of a fish in which the digit has no other place. */
    BASE,
    /** A line that the fish clears. */
    COVER
  }
}
