/** Parses the command line and runs the command that it names. */
@NullMarked
package sudokututor.tui.cli;

import org.jspecify.annotations.NullMarked;
