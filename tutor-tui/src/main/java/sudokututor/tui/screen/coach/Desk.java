package sudokututor.tui.screen.coach;

import java.util.List;
import java.util.Optional;
import sudokututor.core.claim.Claim;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Conclusion;
import sudokututor.lessons.game.Move;
import sudokututor.tui.board.Picks;
import sudokututor.tui.widget.TextField;

/**
 * Everything on the coach's screen that is not part of the game.
 *
 * @param colour an index into the game's colours
 * @param highlight the digit that is lit everywhere, or 0
 */
record Desk(
    Tool tool,
    Picks pattern,
    Picks removals,
    int colour,
    int highlight,
    Optional<TextField> field,
    int leaf) {
  static final Desk START = new Desk(Tool.PEN, Picks.START, Picks.START, 0, 0, Optional.empty(), 0);

  Cell cursor() {
    return pattern.cursor();
  }

  Desk holding(Tool next) {
    return next.isDeducing()
        ? new Desk(next, pattern, removals, colour, highlight, field, leaf)
        : new Desk(next, pattern.cleared(), removals.cleared(), colour, highlight, field, leaf);
  }

  Desk withPattern(Picks picks) {
    return new Desk(tool, picks, removals, colour, highlight, field, leaf);
  }

  Desk withRemovals(Picks picks) {
    return new Desk(tool, pattern, picks, colour, highlight, field, leaf);
  }

  /** Takes up the colours or, with them in hand already, the next one. */
  Desk nextColour() {
    int index = (colour + (tool == Tool.COLOUR ? 1 : 0)) % Move.Paint.COLOURS.size();
    return new Desk(
        Tool.COLOUR, pattern.cleared(), removals.cleared(), index, highlight, field, leaf);
  }

  Desk highlighting(int digit) {
    return new Desk(Tool.PEN, pattern, removals, colour, digit, field, leaf);
  }

  Desk typing(Optional<TextField> typed) {
    return new Desk(tool, pattern, removals, colour, highlight, typed, leaf);
  }

  Desk onLeaf(int number) {
    return new Desk(tool, pattern, removals, colour, highlight, field, number);
  }

  /** The deduction that has been picked out on the board. */
  Optional<Claim> claim() {
    List<Conclusion> conclusions = removals.answer().asEliminations();
    if (pattern.isEmpty()) {
      return conclusions.isEmpty() ? Optional.empty() : Optional.of(Claim.bare(conclusions));
    }
    return Optional.of(Claim.of(Optional.empty(), pattern.answer().citation(), conclusions));
  }
}
