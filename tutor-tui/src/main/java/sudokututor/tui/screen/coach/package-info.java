/** The ways to begin a game with the coach. */
@NullMarked
package sudokututor.tui.screen.coach;

import org.jspecify.annotations.NullMarked;
