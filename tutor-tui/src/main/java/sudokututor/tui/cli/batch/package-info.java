/** Reads the puzzles of an input, and answers them on several workers. */
@NullMarked
package sudokututor.tui.cli.batch;

import org.jspecify.annotations.NullMarked;
