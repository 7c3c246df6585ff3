package sudokututor.tui.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudokututor.core.grid.Candidate;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.Geometry;
import sudokututor.core.grid.House;
import sudokututor.tui.picture.Spot;
import sudokututor.tui.view.Area;
import sudokututor.tui.view.Canvas;
import sudokututor.tui.view.Line;
import sudokututor.tui.view.Palette;
import sudokututor.tui.view.Point;
import sudokututor.tui.view.Style;

/** Draws a board in one form at one place, and tells what is under the mouse. */
record BoardView(BoardPicture picture, BoardForm form, Point origin) {
  // Left end, line, thin crossing, thick crossing, right end.
  private static final List<String> DOUBLE_RULES = List.of("╔═╤╦╗", "╠═╪╬╣", "╚═╧╩╝");
  private static final List<String> SINGLE_RULES = List.of("┌──┬┐", "├──┼┤", "└──┴┘");
  private static final String THIN_RULE = "╟─┼╫╢";

  void draw(Canvas canvas) {
    int size = geometry().size();
    List<String> rules = form == BoardForm.COMPACT ? SINGLE_RULES : DOUBLE_RULES;
    for (int row = 1; row <= size; row++) {
      Area first = place(Cell.at(row, 1));
      boolean startsBox = (row - 1) % geometry().boxRows() == 0;
      if (startsBox || form == BoardForm.RULED) {
        drawRule(canvas, first.top() - 1, startsBox ? rules.get(row == 1 ? 0 : 1) : THIN_RULE);
      }
      for (int column = 1; column <= size; column++) {
        drawCell(canvas, Cell.at(row, column));
      }
      canvas.put(origin.column(), first.top() + first.height() / 2, label(House.Kind.ROW, row));
    }
    drawRule(canvas, place(Cell.at(size, 1)).bottom(), rules.get(2));
    for (int column = 1; column <= size; column++) {
      int left = place(Cell.at(1, column)).left() + (form == BoardForm.COMPACT ? 0 : 2);
      canvas.put(left, origin.row(), Line.of(" ").plus(label(House.Kind.COLUMN, column)).plus(" "));
    }
  }

  Optional<Spot> spotAt(Point point) {
    return geometry().cells().stream()
        .filter(cell -> place(cell).contains(point))
        .findFirst()
        .map(
            cell -> {
              Area area = place(cell);
              char shown =
                  form.contents(picture.look(cell))
                      .get(point.row() - area.top())
                      .text()
                      .charAt(point.column() - area.left());
              boolean onNote = picture.board().isEmpty(cell) && Character.isDigit(shown);
              return new Spot(
                  cell, onNote ? Optional.of(new Candidate(cell, shown - '0')) : Optional.empty());
            });
  }

  private void drawCell(Canvas canvas, Cell cell) {
    Area area = place(cell);
    List<Line> lines = new ArrayList<>(form.contents(picture.look(cell)));
    if (form == BoardForm.ROOMY && cell.row() % geometry().boxRows() != 0) {
      lines.set(lines.size() - 1, lines.get(lines.size() - 1).restyled(Style::underline));
    }
    canvas.put(area, lines);
    Line thick = Line.of(form == BoardForm.COMPACT ? "│" : "║", Style.FAINT);
    for (int row = area.top(); row < area.bottom(); row++) {
      if (cell.column() == 1) {
        canvas.put(area.left() - 1, row, thick);
      }
      if (endsBox(cell.column())) {
        canvas.put(area.left() + area.width(), row, thick);
      } else if (form != BoardForm.COMPACT) {
        canvas.put(area.left() + area.width(), row, Line.of("│", Palette.RULE));
      }
    }
  }

  private void drawRule(Canvas canvas, int row, String parts) {
    Style style = parts.equals(THIN_RULE) ? Palette.RULE : Style.FAINT;
    Line rule = Line.of(parts.substring(0, 1), Style.FAINT);
    for (int column = 1; column <= geometry().size(); column++) {
      rule = rule.plus(parts.substring(1, 2).repeat(place(Cell.at(1, column)).width()), style);
      if (endsBox(column)) {
        rule =
            rule.plus(
                column == geometry().size() ? parts.substring(4) : parts.substring(3, 4),
                Style.FAINT);
      } else if (form != BoardForm.COMPACT) {
        rule = rule.plus(parts.substring(2, 3), style);
      }
    }
    canvas.put(place(Cell.at(1, 1)).left() - 1, row, rule);
  }

  private Line label(House.Kind kind, int number) {
    House house = geometry().house(kind, number);
    boolean hasCursor = picture.cursor().filter(house::contains).isPresent();
    Style style = picture.isMarked(house) ? Palette.HOUSE.reverse() : Style.PLAIN;
    return Line.of(house.toString(), hasCursor ? style.embolden().underline() : style);
  }

  private boolean endsBox(int column) {
    return column % geometry().boxColumns() == 0;
  }

  private Area place(Cell cell) {
    Area area = form.place(cell, geometry());
    return new Area(
        origin.column() + area.left(), origin.row() + area.top(), area.width(), area.height());
  }

  private Geometry geometry() {
    return picture.board().geometry();
  }
}
