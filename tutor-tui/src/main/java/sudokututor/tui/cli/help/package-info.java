/** The help, the man page and shell completion, all written from the commands themselves. */
@NullMarked
package sudokututor.tui.cli.help;

import org.jspecify.annotations.NullMarked;
