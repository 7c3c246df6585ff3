package sudokututor.tui.raster;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sudokututor.tui.drawing.Curve;
import sudokututor.tui.drawing.Drawing;
import sudokututor.tui.drawing.Shape;

/** Paints drawings into an image, which it keeps for the next: a new one costs megabytes. */
public final class Java2d {
  private final Map<Double, Font> fonts = new HashMap<>();
  private @Nullable BufferedImage image;

  /** The image is good until the next call. */
  public BufferedImage paint(Drawing drawing) {
    if (image == null
        || image.getWidth() != drawing.width()
        || image.getHeight() != drawing.height()) {
      image = new BufferedImage(drawing.width(), drawing.height(), BufferedImage.TYPE_INT_RGB);
      fonts.clear();
    }
    Graphics2D graphics = image.createGraphics();
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    graphics.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    paint(new Shape.Box(0, 0, drawing.width(), drawing.height(), drawing.background()), graphics);
    drawing.shapes().forEach(shape -> paint(shape, graphics));
    graphics.dispose();
    return image;
  }

  private void paint(Shape shape, Graphics2D graphics) {
    graphics.setColor(new Color(shape.colour()));
    graphics.setRenderingHint(
        RenderingHints.KEY_ANTIALIASING,
        shape instanceof Shape.Box
            ? RenderingHints.VALUE_ANTIALIAS_OFF
            : RenderingHints.VALUE_ANTIALIAS_ON);
    if (shape instanceof Shape.Box box) {
      graphics.fillRect(box.left(), box.top(), box.width(), box.height());
    } else if (shape instanceof Shape.Fill fill) {
      graphics.fill(path(fill.path()));
    } else if (shape instanceof Shape.Stroke stroke) {
      float[] dashes = stroke.dash() > 0 ? new float[] {(float) stroke.dash()} : null;
      graphics.setStroke(
          new BasicStroke(
              (float) stroke.width(), BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, dashes, 0));
      graphics.draw(path(stroke.path()));
    } else if (shape instanceof Shape.Text text) {
      graphics.setFont(font(text));
      double width =
          text.centred()
              ? graphics.getFontMetrics().getStringBounds(text.text(), graphics).getWidth()
              : 0;
      double left = text.anchor().x() - width / 2.0;
      graphics.drawString(text.text(), (int) Math.round(left), (int) Math.round(text.baseline()));
    }
  }

  private Font font(Shape.Text text) {
    int style = text.bold() ? Font.BOLD : Font.PLAIN;
    return fonts.computeIfAbsent(
        text.bold() ? -text.size() : text.size(),
        key -> new Font(Font.SANS_SERIF, style, (int) Math.round(text.size())));
  }

  private static Path2D path(List<Curve> curves) {
    Path2D path = new Path2D.Double();
    path.moveTo(curves.get(0).start().x(), curves.get(0).start().y());
    for (Curve curve : curves) {
      if (curve.isStraight()) {
        path.lineTo(curve.end().x(), curve.end().y());
      } else {
        path.curveTo(
            curve.leaving().x(),
            curve.leaving().y(),
            curve.arriving().x(),
            curve.arriving().y(),
            curve.end().x(),
            curve.end().y());
      }
    }
    return path;
  }
}
