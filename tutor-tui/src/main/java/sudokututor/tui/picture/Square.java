package sudokututor.tui.picture;

import java.util.List;
import java.util.Optional;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.Cell;

/**
 * What one cell shows.
 *
 * @param digit the large digit, or 0
 * @param notes the small digits, in order; none beside a large one
 * @param role the part that the cell plays as a whole
 * @param shaded whether it is in a shaded house, or the highlighted digit cannot go there
 * @param lit whether the learner's highlight falls on the whole cell
 * @param selected whether it is one of several that the learner has selected
 */
public record Square(
    Cell cell,
    int digit,
    boolean given,
    List<Note> notes,
    Optional<Role> role,
    boolean shaded,
    boolean lit,
    boolean selected) {
  public Square {
    notes = List.copyOf(notes);
  }

  public Optional<Note> note(int wanted) {
    for (Note note : notes) {
      if (note.digit() == wanted) {
        return Optional.of(note);
      }
    }
    return Optional.empty();
  }
}
