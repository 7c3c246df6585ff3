/** The commands that print an answer and end. */
@NullMarked
package sudokututor.tui.cli.command;

import org.jspecify.annotations.NullMarked;
