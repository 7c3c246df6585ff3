/** Positions from and for other programs, in the forms that need a library. */
@NullMarked
package sudokututor.lessons.exchange;

import org.jspecify.annotations.NullMarked;
