/** Cuts a sentence into clauses, and finds what each one states. */
@NullMarked
package sudokututor.core.sentence.clause;

import org.jspecify.annotations.NullMarked;
