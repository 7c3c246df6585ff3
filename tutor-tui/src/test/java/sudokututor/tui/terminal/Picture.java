package sudokututor.tui.terminal;

import com.googlecode.lanterna.TextColor;
import java.awt.Color;
import java.util.List;
import java.util.Locale;
import sudokututor.tui.view.Colour;
import sudokututor.tui.view.Frame;
import sudokututor.tui.view.Style;

/** A frame as an SVG picture, in the colours that the window and a dark terminal give it. */
public final class Picture {
  private static final int CELL_WIDTH = 9;
  private static final int CELL_HEIGHT = 17;
  private static final int BASELINE = 13;
  private static final int MARGIN = 12;

  private final StringBuilder papers = new StringBuilder();
  private final StringBuilder texts = new StringBuilder();

  private Picture() {}

  public static String of(Frame frame) {
    Picture picture = new Picture();
    List<String> rows = frame.text().lines().toList();
    int columns = frame.size().columns();
    for (int row = 0; row < rows.size(); row++) {
      String text = rows.get(row) + " ".repeat(columns);
      int start = 0;
      for (int column = 1; column <= columns; column++) {
        Style style = frame.at(start, row).style();
        if (column == columns || !frame.at(column, row).style().equals(style)) {
          picture.add(start, row, text.substring(start, column), style);
          start = column;
        }
      }
    }
    return String.format(
        Locale.ROOT,
        """
        <svg xmlns="http://www.w3.org/2000/svg" width="%1$d" height="%2$d" viewBox="0 0 %1$d %2$d">
        <style>text{font-family:"DejaVu Sans Mono",Menlo,Consolas,monospace}</style>
        <rect width="100%%" height="100%%" rx="8" fill="%3$s"/>
        <g font-size="14.95" transform="translate(%4$d %4$d)">
        %5$s%6$s</g>
        </svg>
        """,
        columns * CELL_WIDTH + 2 * MARGIN,
        frame.size().rows() * CELL_HEIGHT + 2 * MARGIN,
        hex(Colour.DEFAULT, WindowTerminal.PAPER),
        MARGIN,
        picture.papers,
        picture.texts);
  }

  private void add(int column, int row, String run, Style style) {
    String ink = hex(style.ink(), WindowTerminal.INK);
    String paper = hex(style.paper(), WindowTerminal.PAPER);
    if (style.reversed() || !style.paper().equals(Colour.DEFAULT)) {
      papers.append(
          String.format(
              Locale.ROOT,
              "<path d=\"M%d %dh%3$dv%4$dh-%3$dz\" fill=\"%5$s\" shape-rendering=\"crispEdges\"/>\n",
              column * CELL_WIDTH,
              row * CELL_HEIGHT,
              run.length() * CELL_WIDTH,
              CELL_HEIGHT,
              style.reversed() ? ink : paper));
    }
    String shown = run.strip();
    if (!shown.isEmpty()) {
      // Each run is stretched to its cells, since the reader's font may be narrower.
      texts.append(
          String.format(
              Locale.ROOT,
              "<text x=\"%d\" y=\"%d\" textLength=\"%d\" lengthAdjust=\"spacingAndGlyphs\""
                  + " fill=\"%s\"%s%s>%s</text>\n",
              (column + run.indexOf(shown)) * CELL_WIDTH,
              row * CELL_HEIGHT + BASELINE,
              shown.length() * CELL_WIDTH,
              style.reversed() ? paper : ink,
              style.bold() ? " font-weight=\"bold\"" : "",
              style.underlined() ? " text-decoration=\"underline\"" : "",
              shown.replace("&", "&amp;").replace("<", "&lt;").replace(' ', '\u00a0')));
    }
  }

  private static String hex(Colour colour, Color byDefault) {
    TextColor shade = Theme.DARK.shade(colour);
    Color rgb =
        shade == TextColor.ANSI.DEFAULT
            ? byDefault
            : new Color(shade.getRed(), shade.getGreen(), shade.getBlue());
    return String.format(Locale.ROOT, "#%06x", rgb.getRGB() & 0xffffff);
  }
}
