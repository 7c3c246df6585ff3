/** The screen for every session: a lesson, a drill, a tour or a game. */
@NullMarked
package sudokututor.tui.screen.session;

import org.jspecify.annotations.NullMarked;
