/** Exercises on one technique: find its pattern, then say what follows. */
@NullMarked
package sudokututor.lessons.exercise.pattern;

import org.jspecify.annotations.NullMarked;
