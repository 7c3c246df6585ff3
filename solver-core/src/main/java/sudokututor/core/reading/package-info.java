/** The way in for whatever a learner types: notation, a sentence or a question. */
@NullMarked
package sudokututor.core.reading;

import org.jspecify.annotations.NullMarked;
