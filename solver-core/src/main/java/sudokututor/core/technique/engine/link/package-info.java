/** The links of a position, which every technique that argues by links searches. */
@NullMarked
package sudokututor.core.technique.engine.link;

import org.jspecify.annotations.NullMarked;
