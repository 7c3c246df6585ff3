/** What makes a position a fair drill, and the searches that find such positions. */
@NullMarked
package sudokututor.lessons.mining;

import org.jspecify.annotations.NullMarked;
