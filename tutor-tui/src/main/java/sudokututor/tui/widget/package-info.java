/** Menus and the line of text: things that both take keys and draw themselves. */
@NullMarked
package sudokututor.tui.widget;

import org.jspecify.annotations.NullMarked;
