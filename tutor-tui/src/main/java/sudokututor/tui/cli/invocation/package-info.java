/** What every command is given, and how it ends. */
@NullMarked
package sudokututor.tui.cli.invocation;

import org.jspecify.annotations.NullMarked;
