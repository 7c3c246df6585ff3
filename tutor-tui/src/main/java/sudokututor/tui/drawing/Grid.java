package sudokututor.tui.drawing;

import java.util.List;
import java.util.Optional;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Geometry;
import sudokututor.tui.picture.Note;
import sudokututor.tui.picture.Picture;
import sudokututor.tui.picture.Spot;
import sudokututor.tui.picture.Square;

/**
 * Where a board's cells and digits lie in a drawing, and so what a click there hits.
 *
 * @param cell the side of a cell, in pixels
 * @param left where the first column begins; the names of the rows are to its left
 * @param margin how much room those names have, and the names of the columns above
 */
public record Grid(Geometry geometry, int cell, int left, int top, int margin) {
  /** How far a small digit's mark reaches from its centre, in cells. */
  static final double NOTE_RADIUS = 0.162;

  private static final double PITCH = 0.3;
  private static final double CENTRE_PITCH = 0.21;
  private static final double CENTRE_WIDTH = 0.88;

  /** The largest that fits, in the middle of the width. */
  public static Grid fitting(Geometry geometry, int width, int height) {
    int side = Math.min(width, height);
    int margin = Math.max(17, side / 26);
    int edge = 2 + side / 300;
    int cell = Math.max(1, (side - margin - edge) / geometry.size());
    int spare = width - margin - edge - cell * geometry.size();
    return new Grid(geometry, cell, margin + spare / 2, margin, margin);
  }

  Grid moved(int right, int down) {
    return new Grid(geometry, cell, left + right, top + down, margin);
  }

  /** The cell at a point, and the small digit of the picture that is there, if one is. */
  public Optional<Spot> spotAt(Picture picture, Xy point) {
    int column = (int) Math.floor((point.x() - left) / cell) + 1;
    int row = (int) Math.floor((point.y() - top) / cell) + 1;
    if (Math.min(row, column) < 1 || Math.max(row, column) > geometry.size()) {
      return Optional.empty();
    }
    Square square = picture.at(Cell.at(row, column));
    Optional<Candidate> hit = Optional.empty();
    double nearest = 0.6 * pitch(geometry.boxColumns()) * cell;
    for (Note note : square.notes()) {
      double distance = centre(square, note).distanceTo(point);
      if (distance < nearest) {
        nearest = distance;
        hit = Optional.of(new Candidate(square.cell(), note.digit()));
      }
    }
    return Optional.of(new Spot(square.cell(), hit));
  }

  public Xy centre(Cell of) {
    return corner(of.row() - 0.5, of.column() - 0.5);
  }

  public Xy centre(Square square, Note note) {
    if (note.place() == Note.Place.FIXED) {
      return centre(square.cell(), note.digit());
    }
    List<Note> alike = alike(square, note);
    int at = alike.indexOf(note);
    if (note.place() == Note.Place.CENTRE) {
      double offset = (at - (alike.size() - 1) / 2.0) * CENTRE_PITCH * scale(square, note);
      return centre(square.cell()).plus(offset * cell, 0);
    }
    // Corner marks read in order, along the top and then along the bottom.
    int above = Math.max(2, (alike.size() + 1) / 2);
    int inRow = at < above ? above : Math.max(2, alike.size() - above);
    double across = 2.0 * (at < above ? at : at - above) / (inRow - 1) - 1;
    return centre(square.cell()).plus(across * PITCH * cell, (at < above ? -PITCH : PITCH) * cell);
  }

  /** The digit's own place in a cell. The places are laid out as the cells of a box are. */
  Xy centre(Cell of, int digit) {
    int columns = geometry.boxColumns();
    int rows = geometry.boxRows();
    int row = (digit - 1) / columns;
    return centre(of)
        .plus(
            ((digit - 1) % columns - (columns - 1) / 2.0) * pitch(columns) * cell,
            (row - (rows - 1) / 2.0) * pitch(rows) * cell);
  }

  /** Less than 1 where centre marks must shrink to fit their cell. */
  double scale(Square square, Note note) {
    return note.place() == Note.Place.CENTRE
        ? Math.min(1, CENTRE_WIDTH / CENTRE_PITCH / alike(square, note).size())
        : 1;
  }

  /** The point below so many rows and to the right of so many columns. */
  Xy corner(double rows, double columns) {
    return new Xy(left + columns * cell, top + rows * cell);
  }

  int side() {
    return cell * geometry.size();
  }

  /** A share of a cell's side, but no fewer pixels than can be made out. */
  double length(double share, double least) {
    return Math.max(least, share * cell);
  }

  private static double pitch(int places) {
    return places == 2 ? 0.44 : PITCH;
  }

  private static List<Note> alike(Square square, Note note) {
    return square.notes().stream().filter(other -> other.place() == note.place()).toList();
  }
}
