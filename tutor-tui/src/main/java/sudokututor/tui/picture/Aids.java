package sudokututor.tui.picture;

import sudokututor.core.grid.CellSet;

/**
 * What the learner has asked to see. Each works from the digits and notes in view, so none gives
 * away a candidate that is hidden.
 *
 * @param highlight the digit to light up, or 0
 * @param pairs whether to light up the cells with two candidates
 * @param links the digit whose strong links are drawn, or 0
 */
public record Aids(int highlight, boolean pairs, int links, CellSet selection) {
  public static final Aids NONE = new Aids(0, false, 0, CellSet.EMPTY);
}
