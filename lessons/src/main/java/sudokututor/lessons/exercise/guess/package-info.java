/** A depth-first search by hand: guess, follow, meet a dead end and back up. */
@NullMarked
package sudokututor.lessons.exercise.guess;

import org.jspecify.annotations.NullMarked;
