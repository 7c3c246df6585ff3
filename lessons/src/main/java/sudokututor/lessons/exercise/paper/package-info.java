/** Exercises on a bare board, argued from its digits and a few pencil marks. */
@NullMarked
package sudokututor.lessons.exercise.paper;

import org.jspecify.annotations.NullMarked;
