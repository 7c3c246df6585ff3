/** What every kind of exercise shares: reading an answer, and climbing a list of hints. */
@NullMarked
package sudokututor.lessons.exercise;

import org.jspecify.annotations.NullMarked;
