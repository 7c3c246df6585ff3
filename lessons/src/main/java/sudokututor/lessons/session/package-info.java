/** The one session that every front end drives, be it a lesson, a drill, a tour or a game. */
@NullMarked
package sudokututor.lessons.session;

import org.jspecify.annotations.NullMarked;
