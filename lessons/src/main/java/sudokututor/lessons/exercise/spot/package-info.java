/** Exercises on something that is not yet a step, such as a strong link. */
@NullMarked
package sudokututor.lessons.exercise.spot;

import org.jspecify.annotations.NullMarked;
