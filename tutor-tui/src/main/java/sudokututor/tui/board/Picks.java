package sudokututor.tui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokututor.core.explain.Mark;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.Geometry;
import sudokututor.lessons.dialogue.Command;
import sudokututor.tui.app.Event;
import sudokututor.tui.picture.Spot;

/**
 * The cursor, and the cells and candidates picked with it, in the order in which they were picked.
 */
public record Picks(Cell cursor, List<Spot> spots) {
  public static final Picks START = new Picks(Cell.at(1, 1), List.of());

  public Picks {
    spots = List.copyOf(spots);
  }

  /** The picks with the cursor moved, if the event is an arrow or one of h, j, k and l. */
  public Optional<Picks> moved(Event event, Geometry geometry) {
    int down = step(event, Event.Key.DOWN, 'j') - step(event, Event.Key.UP, 'k');
    int right = step(event, Event.Key.RIGHT, 'l') - step(event, Event.Key.LEFT, 'h');
    Cell to =
        Cell.at(
            Math.floorMod(cursor.row() - 1 + down, geometry.size()) + 1,
            Math.floorMod(cursor.column() - 1 + right, geometry.size()) + 1);
    return down == 0 && right == 0 ? Optional.empty() : Optional.of(at(to));
  }

  /** The cursor's cell with the digit that the event types, if it types one of this board's. */
  public Optional<Candidate> typedCandidate(Event event, Geometry geometry) {
    return event instanceof Event.Typed typed
            && typed.character() <= '9'
            && geometry.digits().contains(typed.character() - '0')
        ? Optional.of(new Candidate(cursor, typed.character() - '0'))
        : Optional.empty();
  }

  public Picks at(Cell cell) {
    return new Picks(cell, spots);
  }

  public Picks toggling(Cell cell) {
    return toggling(new Spot(cell, Optional.empty()));
  }

  public Picks toggling(Candidate candidate) {
    return toggling(new Spot(candidate.cell(), Optional.of(candidate)));
  }

  private Picks toggling(Spot spot) {
    List<Spot> changed = new ArrayList<>(spots);
    if (!changed.remove(spot)) {
      changed.add(spot);
    }
    return new Picks(cursor, changed);
  }

  public Picks withoutLast() {
    return new Picks(cursor, spots.subList(0, Math.max(0, spots.size() - 1)));
  }

  public Picks cleared() {
    return new Picks(cursor, List.of());
  }

  public boolean isEmpty() {
    return spots.isEmpty();
  }

  public Command.Picked answer() {
    return new Command.Picked(
        CellSet.of(
            spots.stream().filter(spot -> spot.candidate().isEmpty()).map(Spot::cell).toList()),
        spots.stream().flatMap(spot -> spot.candidate().stream()).toList());
  }

  public List<Mark> marks(Role role) {
    return spots.stream()
        .map(
            spot ->
                spot.candidate()
                    .map(candidate -> Mark.of(role, candidate))
                    .orElse(Mark.of(role, spot.cell())))
        .toList();
  }

  /** Whether the mark points out a problem just where one of the picks has to be shown. */
  public boolean areHiddenBy(Mark mark) {
    Command.Picked picked = answer();
    if (mark instanceof Mark.OnCells whole) {
      return whole.role() == Role.FLAW && whole.cells().intersects(picked.cells());
    }
    return mark instanceof Mark.OnCandidates some
        && some.role() == Role.FLAW
        && picked.candidates().stream()
            .anyMatch(
                one -> some.cells().contains(one.cell()) && some.digits().contains(one.digit()));
  }

  private static int step(Event event, Event.Key arrow, char letter) {
    return event == arrow || event.equals(new Event.Typed(letter)) ? 1 : 0;
  }
}
