package sudokututor.tui.picture;

import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;

/**
 * Cross-hatching: a digit on the board rules itself out of some cells of another house.
 *
 * @param from the cell that holds the digit
 * @param to where the line ends, in the same row or column; {@code from} itself where the digit
 *     acts through its box, so that there is no line
 * @param crossed the empty cells that it rules out
 */
public record Hatch(Cell from, Cell to, CellSet crossed) {}
