package sudokututor.tui.drawing;

import java.util.HexFormat;
import java.util.List;
import sudokututor.core.format.Printable;

/** Writes a drawing as SVG that needs no stylesheet, for a file of its own or a page of HTML. */
public final class Svg {
  private static final String FONTS = "'DejaVu Sans',Verdana,Helvetica,Arial,sans-serif";

  private Svg() {}

  /**
   * One {@code svg} element.
   *
   * @param description what a screen reader says; with none, the picture is only decoration
   */
  public static String of(Drawing drawing, String description) {
    StringBuilder svg = new StringBuilder("<svg xmlns=\"http://www.w3.org/2000/svg\"");
    svg.append(
            description.isEmpty()
                ? " aria-hidden=\"true\""
                : " role=\"img\" aria-label=\"" + escaped(description) + "\"")
        .append(attribute("width", drawing.width()))
        .append(attribute("height", drawing.height()))
        .append(" viewBox=\"0 0 " + drawing.width() + " " + drawing.height() + "\"")
        .append(" font-family=\"" + FONTS + "\" text-anchor=\"middle\"")
        .append(" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n")
        .append(
            element(new Shape.Box(0, 0, drawing.width(), drawing.height(), drawing.background())));
    drawing.shapes().forEach(shape -> svg.append(element(shape)));
    return svg.append("</svg>\n").toString();
  }

  /** Any text, made safe for the content or an attribute of an element, in HTML too. */
  public static String escaped(String text) {
    return Printable.of(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  private static String element(Shape shape) {
    String colour = "\"#" + HexFormat.of().toHexDigits(shape.colour()).substring(2) + "\"";
    if (shape instanceof Shape.Box box) {
      return "<rect"
          + attribute("x", box.left())
          + attribute("y", box.top())
          + attribute("width", box.width())
          + attribute("height", box.height())
          + (" fill=" + colour + "/>\n");
    }
    if (shape instanceof Shape.Text text) {
      return "<text"
          + attribute("x", text.anchor().x())
          + (text.centred() ? "" : " text-anchor=\"start\"")
          + attribute("y", text.baseline())
          + attribute("font-size", text.size())
          + (text.bold() ? " font-weight=\"bold\"" : "")
          + (" fill=" + colour + ">" + escaped(text.text()) + "</text>\n");
    }
    if (shape instanceof Shape.Stroke stroke) {
      return path(stroke.path())
          + attribute("stroke-width", stroke.width())
          + (stroke.dash() > 0 ? attribute("stroke-dasharray", stroke.dash()) : "")
          + (" fill=\"none\" stroke=" + colour + "/>\n");
    }
    return path(((Shape.Fill) shape).path()) + " fill=" + colour + "/>\n";
  }

  private static String path(List<Curve> curves) {
    StringBuilder path = new StringBuilder("<path d=\"M").append(point(curves.get(0).start()));
    for (Curve curve : curves) {
      path.append(
              curve.isStraight()
                  ? "L"
                  : "C" + point(curve.leaving()) + " " + point(curve.arriving()) + " ")
          .append(point(curve.end()));
    }
    return path.append('"').toString();
  }

  private static String attribute(String name, double value) {
    return " " + name + "=\"" + number(value) + "\"";
  }

  private static String point(Xy point) {
    return number(point.x()) + " " + number(point.y());
  }

  private static String number(double value) {
    long tenths = Math.round(value * 10);
    return tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0);
  }
}
