/** The screen for lessons, drills and anything else that is stepped through on a board. */
@NullMarked
package sudokututor.tui.screen.session;

import org.jspecify.annotations.NullMarked;
