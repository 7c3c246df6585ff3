/** Reads everyday sentences as claims and questions. It sees the board, and never a solution. */
@NullMarked
package sudokututor.core.sentence;

import org.jspecify.annotations.NullMarked;
