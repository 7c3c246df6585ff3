/** What a reason is worth on the visible board. Nothing here sees a solution. */
@NullMarked
package sudokututor.core.assess;

import org.jspecify.annotations.NullMarked;
