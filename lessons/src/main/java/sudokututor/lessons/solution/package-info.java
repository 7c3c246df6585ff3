/** A whole solution as a learner reads it: the key steps first, and the singles folded. */
@NullMarked
package sudokututor.lessons.solution;

import org.jspecify.annotations.NullMarked;
