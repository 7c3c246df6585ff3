/** What a learner asserts, and how it is written out. */
@NullMarked
package sudokututor.core.claim;

import org.jspecify.annotations.NullMarked;
