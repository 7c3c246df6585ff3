package sudokututor.core.question;

import java.util.List;
import java.util.Locale;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.DigitSet;
import sudokututor.core.grid.House;

/** A question about the position, or about a word. */
public sealed interface Query {

  /** The stable name of its kind, such as {@code places}. */
  default String id() {
    return getClass().getSimpleName().toLowerCase(Locale.ROOT);
  }

  /** "What can go here?" */
  record Candidates(CellSet cells) implements Query {}

  /** "Where can the 3 go?" With no house it is about the whole board. */
  record Places(DigitSet digits, List<House> houses) implements Query {}

  /** "What is this row missing?" */
  record Missing(List<House> houses) implements Query {}

  /** "I'm stuck." */
  record Hint() implements Query {}

  /** "Is it right so far?" */
  record Mistakes() implements Query {}

  /** "What is a naked pair?" */
  record Term(Glossary.Entry entry) implements Query {}
}
