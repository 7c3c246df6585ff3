/** Results as JSON or as prose, and the progress bar. */
@NullMarked
package sudokututor.tui.cli.print;

import org.jspecify.annotations.NullMarked;
