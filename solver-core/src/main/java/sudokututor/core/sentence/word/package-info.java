/** Finds what the words of a sentence mean, and the places that they name. */
@NullMarked
package sudokututor.core.sentence.word;

import org.jspecify.annotations.NullMarked;
