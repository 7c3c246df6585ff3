package sudokututor.tui.board;

import java.util.List;
import java.util.Optional;
import sudokututor.core.explain.Role;
import sudokututor.core.format.LargeDigits;
import sudokututor.tui.picture.Hue;
import sudokututor.tui.picture.Note;
import sudokututor.tui.picture.Square;
import sudokututor.tui.view.Appearance;
import sudokututor.tui.view.Area;
import sudokututor.tui.view.Colour;
import sudokututor.tui.view.Palette;
import sudokututor.tui.view.Pen;
import sudokututor.tui.view.Point;
import sudokututor.tui.view.Style;

/** Writes the digits, large and small, and where there is no paper the symbols of their marks. */
record Digits(Grid grid, Appearance appearance) {
  private static final String LOWERED = "₀₁₂₃₄₅₆₇₈₉";
  private static final String RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";

  void write(Square square, List<Point> places) {
    if (square.digit() > 0) {
      large(square);
    }
    for (int at = 0; at < places.size(); at++) {
      small(square, square.notes().get(at), places.get(at));
    }
  }

  /** What colour would have told, in whatever room is left. */
  void annotate(Square square, List<Point> places) {
    Area area = grid.form().place(square.cell(), grid.picture().geometry());
    Point corner = new Point(area.left(), area.top());
    if (square.selected()) {
      tag(
          corner,
          area,
          '◤',
          grid.shades() ? sheet().paper(corner).in(ink(square, Inks.CURSOR)) : Style.BOLD);
    }
    if (grid.shades()) {
      return;
    }
    square.role().ifPresent(role -> tag(corner, area, role));
    tagNotes(square, places, false);
    if (square.lit() && square.digit() == 0) {
      tag(corner, area, '"', Pen.of(Hue.LIME).mark());
    }
  }

  /** The last layer: shading where there is no paper, and a wider patch behind a marked note. */
  void finish(Square square, List<Point> places) {
    Area area = grid.form().place(square.cell(), grid.picture().geometry());
    if (!grid.shades()) {
      tagNotes(square, places, true);
    }
    // Dots would be taken for a weak link.
    if (!grid.shades() && square.shaded() && grid.picture().arrows().isEmpty()) {
      for (Point point : area.points()) {
        if (sheet().use(point) == Sheet.Use.BLANK && (point.column() - area.left()) % 2 == 0) {
          sheet().write(point, '·', Colour.DEFAULT, Sheet.Use.BLANK);
        }
      }
    }
    for (int at = 0;
        grid.shades() && grid.form().isRoomy() && !appearance.ascii() && at < places.size();
        at++) {
      Optional<Pen> pen = pen(square.notes().get(at));
      for (int side = -1; pen.isPresent() && side <= 1; side += 2) {
        Point beside = places.get(at).moved(side, 0);
        if (sheet().use(beside) == Sheet.Use.BLANK) {
          sheet().write(beside, side < 0 ? '▐' : '▌', pen.get().fill(), Sheet.Use.WRITING);
        }
      }
    }
  }

  private void large(Square square) {
    Point middle = grid.form().middle(square.cell(), grid.picture().geometry());
    Colour ink =
        grid.shades()
            ? ink(square, square.given() ? Inks.GIVEN : Inks.PLACED)
            : square.given() ? Colour.DEFAULT : Colour.ACCENT;
    if (grid.form().isRoomy() && !appearance.ascii()) {
      LargeDigits font = square.given() || grid.shades() ? LargeDigits.HEAVY : LargeDigits.LIGHT;
      String pieces = font.of(square.digit());
      for (int at = 0; at < 9; at++) {
        char piece = pieces.charAt(at);
        Point point = middle.moved(at % 3 - 1, at / 3 - 1);
        sheet().put(point, piece, marked(square, sheet().paper(point).in(ink)), Sheet.Use.WRITING);
      }
      return;
    }
    Style style = marked(square, sheet().paper(middle).in(ink));
    // Without colour, only weight can tell a placed digit from a given.
    boolean bold = square.given() || appearance.colour();
    sheet()
        .put(
            middle,
            (char) ('0' + square.digit()),
            bold ? style.embolden() : style,
            Sheet.Use.DIGIT);
    if (needsBrackets()) {
      sheet().put(middle.moved(-1, 0), square.given() ? '[' : '<', style, Sheet.Use.WRITING);
      sheet().put(middle.moved(1, 0), square.given() ? ']' : '>', style, Sheet.Use.WRITING);
    }
  }

  /**
   * Whether a digit would otherwise pass for a candidate, as one in a roomy cell's middle would.
   */
  private boolean needsBrackets() {
    return grid.form().isRoomy()
        || (grid.form() == BoardForm.SMALL && appearance.ascii() && !appearance.colour());
  }

  /** The symbols of a chain's nodes wait for its lines, which need the room more. */
  private void tagNotes(Square square, List<Point> places, boolean ofNodes) {
    Area area = grid.form().place(square.cell(), grid.picture().geometry());
    for (int at = 0; at < places.size(); at++) {
      Point place = places.get(at);
      Optional<Role> role = square.notes().get(at).role();
      if (role.isPresent()
          && ofNodes == (sheet().use(place) == Sheet.Use.NODE)
          && !(ofNodes && role.get() == Role.PATTERN)) {
        tag(
            grid.form() == BoardForm.SMALL ? place.moved(0, -1) : place.moved(-1, 0),
            area,
            role.get());
      }
    }
  }

  /** Without paper to colour, a marked or highlighted digit is itself marked. */
  private Style marked(Square square, Style plain) {
    Optional<Hue> hue =
        square
            .role()
            .map(grid.picture()::hue)
            .or(() -> Optional.of(Hue.LIME).filter(lime -> square.lit()));
    return grid.shades() || hue.isEmpty() ? plain : Pen.of(hue.get()).mark();
  }

  private void small(Square square, Note note, Point place) {
    Optional<Pen> pen = pen(note);
    char digit = (char) ('0' + note.digit());
    if (pen.isPresent()) {
      Style style = !grid.shades() && grid.isInverted(square) ? Style.BOLD : pen.get().mark();
      sheet().put(place, digit, note.isStruck() ? style.strike() : style, Sheet.Use.WRITING);
      return;
    }
    // A sixteen-colour console has no small digits in its font.
    if (!appearance.fewColours() && !appearance.ascii() && !grid.form().isRoomy()) {
      digit = (note.place() == Note.Place.CORNER ? RAISED : LOWERED).charAt(note.digit());
    }
    sheet()
        .write(
            place,
            digit,
            grid.shades() ? ink(square, Inks.PENCIL) : Colour.DEFAULT,
            Sheet.Use.WRITING);
  }

  private Optional<Pen> pen(Note note) {
    return note.role().isPresent()
        ? Optional.of(Pen.of(grid.picture().hue(note.role().get())))
        : note.lit() ? Optional.of(Pen.of(Hue.LIME)) : Optional.empty();
  }

  private void tag(Point wanted, Area area, Role role) {
    tag(wanted, area, Palette.symbol(role).charAt(0), Style.BOLD);
  }

  private void tag(Point wanted, Area area, char symbol, Style style) {
    sheet()
        .blankNear(wanted, area)
        .ifPresent(
            point ->
                sheet()
                    .put(
                        point,
                        symbol,
                        style.equals(Style.BOLD) ? sheet().paper(point).embolden() : style,
                        Sheet.Use.WRITING));
  }

  private Colour ink(Square square, Colour usual) {
    return grid.isInverted(square) ? Colour.WHITE : usual;
  }

  private Sheet sheet() {
    return grid.sheet();
  }
}
