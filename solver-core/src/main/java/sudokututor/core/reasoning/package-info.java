/** Arguments made of "if this, then that", whoever makes them, and their checker. */
@NullMarked
package sudokututor.core.reasoning;

import org.jspecify.annotations.NullMarked;
