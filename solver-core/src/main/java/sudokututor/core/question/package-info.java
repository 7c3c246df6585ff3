/** What a learner may ask, the answers, and the glossary. */
@NullMarked
package sudokututor.core.question;

import org.jspecify.annotations.NullMarked;
