package sudokututor.tui.picture;

import java.util.Optional;
import sudokututor.core.explain.Role;

/**
 * A small digit in an empty cell. One whose role is {@link Role#REMOVE} is struck through.
 *
 * @param lit whether it is the digit that the learner highlights; a role's colour comes first
 */
public record Note(int digit, Place place, Optional<Role> role, boolean lit) {
  /** Where in the cell it is written. */
  public enum Place {
    /** In that digit's own place, as on a telephone's keys. */
    FIXED,
    /** In the next free corner: the digit has few places in this box. */
    CORNER,
    /** In a row across the middle: the cell has only these digits left. */
    CENTRE
  }

  public boolean isStruck() {
    return role.isPresent() && role.get() == Role.REMOVE;
  }
}
