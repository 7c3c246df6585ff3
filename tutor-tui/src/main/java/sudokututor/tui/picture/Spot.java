package sudokututor.tui.picture;

import java.util.Optional;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;

/** What a click landed on: a cell, and perhaps one of its small digits. */
public record Spot(Cell cell, Optional<Candidate> candidate) {}
