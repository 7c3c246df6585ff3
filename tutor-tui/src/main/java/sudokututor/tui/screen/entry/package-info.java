/** Typing a puzzle in, on the board or row by row, and choosing what to do with it. */
@NullMarked
package sudokututor.tui.screen.entry;

import org.jspecify.annotations.NullMarked;
