package sudokututor.tui.board;

import java.util.List;
import java.util.Optional;
import sudokututor.core.explain.Role;
import sudokututor.tui.picture.Hue;
import sudokututor.tui.picture.Note;
import sudokututor.tui.picture.Square;
import sudokututor.tui.view.Area;
import sudokututor.tui.view.Colour;
import sudokututor.tui.view.Palette;
import sudokututor.tui.view.Pen;
import sudokututor.tui.view.Point;
import sudokututor.tui.view.Style;

/** Writes the digits, large and small, and where there is no paper the symbols of their marks. */
record Digits(Grid grid, boolean ascii) {
  // Three rows of the digits 1 to 9: in print, and in a lighter hand for where there is no blue.
  private static final List<String> PRINTED =
      List.of(
          "╺┓ ╺━┓╺━┓╻ ╻┏━╸┏━╸╺━┓┏━┓┏━┓", //
          " ┃ ┏━┛ ━┫┗━┫┗━┓┣━┓  ┃┣━┫┗━┫", //
          "╺┻╸┗━╸╺━┛  ╹╺━┛┗━┛  ╹┗━┛╺━┛");
  private static final List<String> WRITTEN =
      List.of(
          "╶╮ ╶─╮╶─╮╷ ╷┌─╴╭─╴╶─┐╭─╮╭─╮", //
          " │ ╭─╯ ─┤╰─┤└─╮├─╮  │├─┤╰─┤", //
          "╶┴╴╰─╴╶─╯  ╵╶─╯╰─╯  ╵╰─╯╶─╯");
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
    for (int at = 0; at < places.size(); at++) {
      Point wanted =
          grid.form() == BoardForm.SMALL
              ? places.get(at).moved(0, -1)
              : places.get(at).moved(-1, 0);
      // A chain's letter and its lines already say that a candidate is part of it.
      boolean linked = sheet().use(places.get(at)) == Sheet.Use.NODE;
      square
          .notes()
          .get(at)
          .role()
          .filter(role -> !linked || role != Role.PATTERN)
          .ifPresent(role -> tag(wanted, area, role));
    }
    if (square.lit() && square.digit() == 0) {
      tag(corner, area, '"', Pen.of(Hue.LIME).mark());
    }
  }

  /** The last layer: shading where there is no paper, and a wider patch behind a marked note. */
  void finish(Square square, List<Point> places) {
    Area area = grid.form().place(square.cell(), grid.picture().geometry());
    if (!grid.shades() && square.shaded()) {
      for (Point point : area.points()) {
        if (sheet().use(point) == Sheet.Use.BLANK && (point.column() - area.left()) % 2 == 0) {
          sheet().write(point, '·', Colour.DEFAULT, Sheet.Use.BLANK);
        }
      }
    }
    for (int at = 0; grid.shades() && grid.form().isRoomy() && !ascii && at < places.size(); at++) {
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
    if (grid.form().isRoomy() && !ascii) {
      List<String> font = square.given() || grid.shades() ? PRINTED : WRITTEN;
      for (int at = 0; at < 9; at++) {
        char piece = font.get(at / 3).charAt(3 * (square.digit() - 1) + at % 3);
        Point point = middle.moved(at % 3 - 1, at / 3 - 1);
        sheet().put(point, piece, marked(square, sheet().paper(point).in(ink)), Sheet.Use.WRITING);
      }
      return;
    }
    Style style = marked(square, sheet().paper(middle).in(ink));
    sheet().put(middle, (char) ('0' + square.digit()), style.embolden(), Sheet.Use.WRITING);
    if (!grid.shades() && grid.form() != BoardForm.BARE) {
      sheet().put(middle.moved(-1, 0), square.given() ? '[' : '<', style, Sheet.Use.WRITING);
      sheet().put(middle.moved(1, 0), square.given() ? ']' : '>', style, Sheet.Use.WRITING);
    } else if (!grid.shades() && !square.given()) {
      sheet()
          .put(
              middle,
              (char) ('0' + square.digit()),
              style.embolden().underline(),
              Sheet.Use.WRITING);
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
    if (grid.shades() && !ascii && !grid.form().isRoomy()) {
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
