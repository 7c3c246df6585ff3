/** Puts any argument of the package {@code reasoning} into words and marks. */
@NullMarked
package sudokututor.core.narration;

import org.jspecify.annotations.NullMarked;
