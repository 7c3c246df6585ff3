/** Finds lessons, techniques and levels by the names that people type. */
@NullMarked
package sudokututor.tui.cli.names;

import org.jspecify.annotations.NullMarked;
