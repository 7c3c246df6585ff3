package sudokututor.tui.board;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.DigitSet;
import sudokututor.tui.picture.Arrow;
import sudokututor.tui.picture.Note;
import sudokututor.tui.picture.Picture;
import sudokututor.tui.picture.Square;
import sudokututor.tui.view.Area;
import sudokututor.tui.view.Point;

/** Where each small digit of a cell is written. Drawing and clicking both go by it. */
record NotePlaces(Picture picture, BoardForm form) {
  /** The most notes on one row of a small cell, which leaves a column between neighbours. */
  private static final int ROW = 4;

  /** A place for each of the square's notes, in their order. */
  List<Point> of(Square square) {
    Area area = form.place(square.cell(), picture.geometry());
    List<Point> places = new ArrayList<>();
    for (int at = 0; at < square.notes().size(); at++) {
      Point wanted =
          form.isRoomy()
              ? roomy(square, at, area)
              : form == BoardForm.BARE ? bare(square, at, area) : small(square, at, area);
      places.add(form == BoardForm.BARE ? wanted : free(wanted, area, places));
    }
    return places;
  }

  Optional<Point> of(Cell cell, int digit) {
    Square square = picture.at(cell);
    return square.note(digit).map(note -> of(square).get(square.notes().indexOf(note)));
  }

  private Point roomy(Square square, int at, Area area) {
    Note note = square.notes().get(at);
    int rank = count(square, note.place(), at);
    if (note.place() == Note.Place.CENTRE) {
      int left = (area.width() - count(square, Note.Place.CENTRE)) / 2;
      return new Point(area.left() + left + rank, area.top() + area.height() / 2);
    }
    if (note.place() == Note.Place.CORNER) {
      int inset = rank / 4;
      return new Point(
          rank % 2 == 0 ? area.left() + inset : area.right() - 1 - inset,
          rank % 4 < 2 ? area.top() : area.bottom() - 1);
    }
    int across = picture.geometry().boxColumns();
    int down = picture.geometry().boxRows();
    return new Point(
        area.left() + (2 * ((note.digit() - 1) % across) + 1) * area.width() / (2 * across),
        area.top() + (2 * ((note.digit() - 1) / across) + 1) * area.height() / (2 * down));
  }

  /** More than three notes spill over the rule below, and then over the one above. */
  private static Point bare(Square square, int at, Area area) {
    int notes = square.notes().size();
    return new Point(
        area.left() + (notes == 1 ? 1 : at % 3), area.top() + at / 3 % 3 - (notes > 6 ? 1 : 0));
  }

  private Point small(Square square, int at, Area area) {
    int notes = square.notes().size();
    int corners = count(square, Note.Place.CORNER);
    Note note = square.notes().get(at);
    if (corners > 0) {
      int rank = count(square, Note.Place.CORNER, at);
      return note.place() == Note.Place.CORNER
          ? new Point(area.left() + rank, area.top())
          : new Point(area.left() + centred(notes - corners) + at - rank, area.top() + 1);
    }
    int above = notes > ROW ? notes / 2 : 0;
    int gap = notes < ROW ? linkedAt(square) : 0;
    int left = area.left() + centred(notes - above + (gap > 0 ? 1 : 0));
    return at < above
        ? new Point(left + at, area.top())
        : new Point(left + at - above + (gap > 0 && at >= gap ? 1 : 0), area.top() + 1);
  }

  /** The first note that is linked to the note before it, which leaves room for the link; or 0. */
  private int linkedAt(Square square) {
    for (Arrow arrow : picture.arrows()) {
      if (arrow.staysPut() && arrow.link().from().cells().contains(square.cell())) {
        DigitSet ends = DigitSet.of(arrow.link().from().digit(), arrow.link().to().digit());
        for (int at = 1; at < square.notes().size(); at++) {
          if (ends.contains(square.notes().get(at - 1).digit())
              && ends.contains(square.notes().get(at).digit())) {
            return at;
          }
        }
      }
    }
    return 0;
  }

  private static int centred(int length) {
    return Math.max(0, (ROW + 1 - length) / 2);
  }

  private static int count(Square square, Note.Place place) {
    return count(square, place, square.notes().size());
  }

  private static int count(Square square, Note.Place place, int before) {
    int count = 0;
    for (int at = 0; at < before; at++) {
      count += square.notes().get(at).place() == place ? 1 : 0;
    }
    return count;
  }

  /** A crowded cell's notes go wherever there is still room. */
  private static Point free(Point wanted, Area area, List<Point> taken) {
    return area.contains(wanted) && !taken.contains(wanted)
        ? wanted
        : area.points().stream()
            .filter(point -> !taken.contains(point))
            .min(Comparator.comparingInt(wanted::distanceTo))
            .orElse(new Point(area.left(), area.top()));
  }
}
