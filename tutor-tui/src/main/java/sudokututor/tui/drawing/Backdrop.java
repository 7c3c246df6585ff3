package sudokututor.tui.drawing;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import sudokututor.core.explain.Role;
import sudokututor.core.grid.Cell;
import sudokututor.core.grid.CellSet;
import sudokututor.core.grid.House;
import sudokututor.tui.picture.Hatch;
import sudokututor.tui.picture.Hue;
import sudokututor.tui.picture.Outline;
import sudokututor.tui.picture.Picture;
import sudokututor.tui.picture.Square;

/** What lies under the digits and arrows: paper, shading, rules, outlines and the cursor. */
record Backdrop(Picture picture, Grid grid, Scheme scheme) {
  /** A cell in one of these roles wears its token in a corner, so that colour is not all. */
  private static final Set<Role> TAGGED = EnumSet.range(Role.GROUP_A, Role.SUPPOSED);

  void addTo(List<Shape> shapes) {
    shapes.add(new Shape.Box(grid.left(), grid.top(), grid.side(), grid.side(), scheme.paper()));
    for (Square square : picture.squares()) {
      int colour = paperOf(square);
      if (colour != scheme.paper()) {
        Xy corner = grid.corner(square.cell().row() - 1, square.cell().column() - 1);
        shapes.add(
            new Shape.Box((int) corner.x(), (int) corner.y(), grid.cell(), grid.cell(), colour));
      }
    }
    picture.hatches().forEach(hatch -> addHatch(hatch, shapes));
    addRules(shapes);
    addNames(shapes);
    addOutlines(shapes);
    picture.squares().forEach(square -> addFrame(square, shapes));
    CellSet selected = grid.geometry().cells().filter(cell -> picture.at(cell).selected());
    addBorder(selected, 0.03, grid.length(0.03, 1.5), 0, scheme.pen(), shapes);
    picture
        .cursor()
        .ifPresent(
            cell -> addBorder(CellSet.of(cell), 0, grid.length(0.06, 3), 0, scheme.pen(), shapes));
  }

  int paperOf(Square square) {
    int colour = square.shaded() ? scheme.shade() : scheme.paper();
    for (Outline outline : picture.outlines()) {
      if (outline.cells().contains(square.cell())) {
        colour = scheme.wash(scheme.paper(), outline.hue(), 0.5);
      }
    }
    if (square.lit()) {
      colour = scheme.wash(scheme.paper(), Hue.LIME, square.digit() > 0 ? 1.1 : 0.7);
    }
    if (square.digit() == 0 && square.role().isPresent()) {
      colour = scheme.wash(scheme.paper(), picture.hue(square.role().get()), 0.85);
    }
    return square.selected() ? Scheme.mix(colour, scheme.pen(), 0.18) : colour;
  }

  /** A stroke of a highlighter, from the digit to the last cell that it rules out. */
  private void addHatch(Hatch hatch, List<Shape> shapes) {
    if (!hatch.from().equals(hatch.to())) {
      shapes.add(
          new Shape.Stroke(
              Paths.line(grid.centre(hatch.from()), grid.centre(hatch.to())),
              0.46 * grid.cell(),
              0,
              scheme.wash(
                  scheme.isPrinted() ? scheme.shade() : scheme.paper(),
                  picture.hue(Role.CAUSE),
                  1.05)));
    }
  }

  private void addRules(List<Shape> shapes) {
    int size = grid.geometry().size();
    int thin = 1 + grid.cell() / 110;
    int thick = 2 + grid.cell() / 60;
    for (int line = 1; line < size; line++) {
      addRule(line, true, thin, scheme.thinRule(), shapes);
      addRule(line, false, thin, scheme.thinRule(), shapes);
    }
    for (int line = 0; line <= size; line += grid.geometry().boxRows()) {
      addRule(line, true, thick, scheme.thickRule(), shapes);
    }
    for (int line = 0; line <= size; line += grid.geometry().boxColumns()) {
      addRule(line, false, thick, scheme.thickRule(), shapes);
    }
  }

  private void addRule(int line, boolean across, int width, int colour, List<Shape> shapes) {
    int left = grid.left() - width / 2;
    int top = grid.top() - width / 2;
    int offset = line * grid.cell();
    shapes.add(
        across
            ? new Shape.Box(left, top + offset, grid.side() + width, width, colour)
            : new Shape.Box(left + offset, top, width, grid.side() + width, colour));
  }

  private void addNames(List<Shape> shapes) {
    double away = 0.56 * grid.margin();
    for (int line = 1; line <= grid.geometry().size(); line++) {
      shapes.add(name(House.Kind.ROW, line, grid.corner(line - 0.5, 0).plus(-away - 0.5, 0)));
      shapes.add(name(House.Kind.COLUMN, line, grid.corner(0, line - 0.5).plus(0, -away)));
    }
  }

  private Shape name(House.Kind kind, int number, Xy centre) {
    House house = grid.geometry().house(kind, number);
    boolean hasCursor = picture.cursor().filter(house::contains).isPresent();
    boolean marked = picture.houses().contains(house);
    int colour = hasCursor ? scheme.pen() : marked ? scheme.given() : scheme.pencil();
    double size = Math.max(10, 0.5 * grid.margin());
    return new Shape.Text(house.toString(), centre, size, hasCursor || marked, colour);
  }

  private void addOutlines(List<Shape> shapes) {
    CellSet outlined = CellSet.EMPTY;
    for (Outline outline : picture.outlines()) {
      boolean nested = outline.kind() == Outline.Kind.SET && outlined.intersects(outline.cells());
      addBorder(
          outline.cells(),
          nested ? 0.075 : 0.03,
          grid.length(0.034, 1.6),
          outline.kind() == Outline.Kind.COVER ? grid.length(0.1, 4) : 0,
          scheme.line(outline.hue()),
          shapes);
      outlined = outlined.or(outline.cells());
    }
  }

  /** A token would hide the candidates of an empty cell, so the cell has a frame instead. */
  private void addFrame(Square square, List<Shape> shapes) {
    if (square.digit() > 0 || square.role().isEmpty()) {
      return;
    }
    Cell cell = square.cell();
    Role role = square.role().get();
    Hue hue = picture.hue(role);
    if (picture.outlines().stream()
        .noneMatch(outline -> outline.hue() == hue && outline.cells().contains(cell))) {
      double dash = role == Role.NAMED ? grid.length(0.08, 3) : 0;
      addBorder(CellSet.of(cell), 0.03, grid.length(0.034, 1.6), dash, scheme.line(hue), shapes);
    }
    if (TAGGED.contains(role) || (scheme.isPrinted() && role.compareTo(Role.PATTERN) > 0)) {
      Xy corner = grid.corner(cell.row() - 0.95, cell.column() - 0.05);
      shapes.addAll(new Tokens(scheme).of(role, hue, "", corner, 0.085 * grid.cell()));
    }
  }

  private void addBorder(
      CellSet cells, double inset, double width, double dash, int colour, List<Shape> shapes) {
    for (List<Curve> border : new Region(grid, cells).borders(inset)) {
      shapes.add(new Shape.Stroke(border, width, dash, colour));
    }
  }
}
