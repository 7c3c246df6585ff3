package sudokututor.tui.drawing;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import sudokututor.core.explain.Role;
import sudokututor.tui.picture.Hue;

/**
 * The token that a marked digit sits on. Roles differ in shape as well as in colour: what is
 * supposed true is a full disc, and what is supposed false an empty one.
 */
record Tokens(Scheme scheme) {
  /** In print, darkness tells apart the roles that share a shape. */
  private static final Set<Role> DARK_IN_PRINT =
      EnumSet.of(
          Role.GROUP_B,
          Role.GROUP_D,
          Role.PIVOT,
          Role.SUPPOSED,
          Role.PICKED,
          Role.PLACE,
          Role.FLAW);

  private static final Set<Role> RINGED = EnumSet.of(Role.PLACE, Role.FLAW);

  /** The token, and on it the text, which may be empty. */
  List<Shape> of(Role role, Hue hue, String text, Xy centre, double radius) {
    List<Shape> shapes = new ArrayList<>();
    double rim = Math.max(1, 0.11 * Math.min(radius, 14));
    List<Curve> outline = outline(role, centre, radius - rim / 2);
    boolean dark = scheme.isPrinted() ? DARK_IN_PRINT.contains(role) : hue.isDark();
    int ink = dark ? 0xffffff : 0x000000;
    if (RINGED.contains(role)) {
      shapes.add(
          new Shape.Stroke(outline(role, centre, radius + 1.3 * rim), rim, 0, scheme.line(hue)));
    }
    if (role == Role.DENIED) {
      ink = scheme == Scheme.DARK ? scheme.line(hue) : scheme.given();
      shapes.add(new Shape.Fill(outline, scheme.wash(scheme.paper(), hue, 0.6)));
      double dash = scheme.isPrinted() ? 2.2 * rim : 0;
      shapes.add(new Shape.Stroke(outline, 1.3 * rim, dash, scheme.line(hue)));
    } else {
      int fill = dark && scheme.isPrinted() ? scheme.line(hue) : scheme.fill(hue);
      shapes.add(new Shape.Fill(outline, fill));
      if (!scheme.isPrinted() || (role != Role.REMOVE && role != Role.NAMED)) {
        boolean dashed = scheme.isPrinted() && role == Role.CAUSE;
        int edge = scheme == Scheme.DARK ? fill : Scheme.mix(fill, scheme.line(hue), 0.7);
        shapes.add(new Shape.Stroke(outline, rim, dashed ? 2.2 * rim : 0, edge));
      }
    }
    if (role == Role.REMOVE) {
      Xy reach = new Xy(0.9 * radius, 0.9 * radius);
      int red = scheme.isPrinted() ? scheme.line(hue) : Hue.RED.fill();
      shapes.add(
          new Shape.Stroke(Paths.line(centre.minus(reach), centre.plus(reach)), 1.4 * rim, 0, red));
    }
    if (!text.isEmpty()) {
      shapes.add(
          new Shape.Text(
              text, centre, 1.6 * radius, !scheme.isPrinted() || role != Role.REMOVE, ink));
    }
    return shapes;
  }

  private static List<Curve> outline(Role role, Xy centre, double radius) {
    return switch (role) {
      case NAMED, PATTERN, DENIED, SUPPOSED, REMOVE, PLACE -> Paths.circle(centre, radius);
      case CAUSE, GROUP_A, PICKED, FLAW -> Paths.square(centre, 0.95 * radius, 0.3 * radius);
      case GROUP_B -> Paths.regular(6, centre, 1.12 * radius, 0.1 * radius);
      case GROUP_C, PIVOT -> Paths.regular(4, centre, 1.36 * radius, 0.35 * radius);
      case GROUP_D, FIN -> Paths.regular(5, centre, 1.2 * radius, 0.1 * radius);
    };
  }
}
