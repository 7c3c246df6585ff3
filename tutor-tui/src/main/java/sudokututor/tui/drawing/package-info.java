/** A board picture as shapes, and those shapes as SVG. It needs no {@code java.desktop}. */
@NullMarked
package sudokututor.tui.drawing;

import org.jspecify.annotations.NullMarked;
