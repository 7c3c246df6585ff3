/** The first exercises: pointing at a place, and working out a cell's candidates. */
@NullMarked
package sudokututor.lessons.exercise.basics;

import org.jspecify.annotations.NullMarked;
