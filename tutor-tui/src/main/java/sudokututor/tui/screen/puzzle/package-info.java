/** The puzzles of a paste or a file. */
@NullMarked
package sudokututor.tui.screen.puzzle;

import org.jspecify.annotations.NullMarked;
