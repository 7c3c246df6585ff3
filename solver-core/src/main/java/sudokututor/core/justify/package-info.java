/** The simplest argument for a true conclusion, or against a false one. */
@NullMarked
package sudokututor.core.justify;

import org.jspecify.annotations.NullMarked;
