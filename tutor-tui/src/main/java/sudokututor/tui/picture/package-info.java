/** What a board shows, worked out once from its marks, for text, pixels and SVG to draw. */
@NullMarked
package sudokututor.tui.picture;

import org.jspecify.annotations.NullMarked;
