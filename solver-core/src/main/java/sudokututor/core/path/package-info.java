/** Chooses among sound steps: the one that helps most, and the shortest way to the solution. */
@NullMarked
package sudokututor.core.path;

import org.jspecify.annotations.NullMarked;
