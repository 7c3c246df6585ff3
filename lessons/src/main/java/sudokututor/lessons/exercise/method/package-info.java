/** Exercises of many steps, which the learner takes or watches the tutor take. */
@NullMarked
package sudokututor.lessons.exercise.method;

import org.jspecify.annotations.NullMarked;
