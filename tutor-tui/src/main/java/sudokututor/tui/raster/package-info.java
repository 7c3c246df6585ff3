/** Drawings as pixels, and pixels as PNG and sixel. It needs {@code java.desktop} and a font. */
@NullMarked
package sudokututor.tui.raster;

import org.jspecify.annotations.NullMarked;
