/** The questions that a lesson's text asks on the way, answered on the board. */
@NullMarked
package sudokututor.lessons.exercise.ask;

import org.jspecify.annotations.NullMarked;
