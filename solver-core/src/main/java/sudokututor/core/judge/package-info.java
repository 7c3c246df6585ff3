/** The verdict on a claim: its truth and its reason, put together. */
@NullMarked
package sudokututor.core.judge;

import org.jspecify.annotations.NullMarked;
