/** Arguments that the learner builds on the board, with each step judged as it is added. */
@NullMarked
package sudokututor.lessons.draft;

import org.jspecify.annotations.NullMarked;
