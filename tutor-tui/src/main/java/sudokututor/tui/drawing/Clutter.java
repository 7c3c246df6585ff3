package sudokututor.tui.drawing;

import java.util.Arrays;

/**
 * How much would be hidden at each point of a board by drawing there. Digits count most, then
 * arrows, then thick rules; whatever is off the board counts as a digit.
 */
final class Clutter {
  static final double DIGIT = 1;
  private static final float THICK_RULE = 0.12f;

  private static final int SAMPLES_PER_CELL = 24;

  /** How far, in cells, clutter fades out beyond an edge, so that a wider berth is better. */
  private static final double FRINGE = 0.09;

  private final Grid grid;
  private final int side;
  private final double scale;
  private final float[] samples;

  Clutter(Grid grid) {
    this.grid = grid;
    side = grid.geometry().size() * SAMPLES_PER_CELL;
    scale = (double) SAMPLES_PER_CELL / grid.cell();
    samples = new float[side * side];
    int boxWidth = grid.geometry().boxColumns() * SAMPLES_PER_CELL;
    int boxHeight = grid.geometry().boxRows() * SAMPLES_PER_CELL;
    for (int row = 0; row < side; row++) {
      if ((row + 2) % boxHeight < 4) {
        Arrays.fill(samples, row * side, (row + 1) * side, THICK_RULE);
      }
      for (int rule = 0; rule <= side; rule += boxWidth) {
        Arrays.fill(
            samples,
            row * side + Math.max(0, rule - 2),
            row * side + Math.min(side, rule + 2),
            THICK_RULE);
      }
    }
  }

  /** Adds an upright oval. */
  void add(Xy centre, double halfWidth, double halfHeight, double weight) {
    double fringe = FRINGE * SAMPLES_PER_CELL;
    double x = (centre.x() - grid.left()) * scale - 0.5;
    double y = (centre.y() - grid.top()) * scale - 0.5;
    double wide = halfWidth * scale + fringe;
    double tall = halfHeight * scale + fringe;
    for (int row = (int) Math.max(0, y - tall); row <= y + tall && row < side; row++) {
      for (int column = (int) Math.max(0, x - wide);
          column <= x + wide && column < side;
          column++) {
        double across = (column - x) / wide;
        double down = (row - y) / tall;
        double depth = (1 - Math.sqrt(across * across + down * down)) * wide / fringe;
        double share = Math.max(0, Math.min(1, depth));
        int at = row * side + column;
        samples[at] = (float) Math.max(samples[at], weight * share * share);
      }
    }
  }

  void add(Curve curve, double weight) {
    int steps = (int) (curve.length() * scale / 1.5) + 1;
    double half = 0.04 * grid.cell();
    for (int step = 0; step <= steps; step++) {
      add(curve.at((double) step / steps), half, half, weight);
    }
  }

  double at(double x, double y) {
    double column = (x - grid.left()) * scale;
    double row = (y - grid.top()) * scale;
    return column < 0 || row < 0 || column >= side || row >= side
        ? DIGIT
        : samples[((int) row) * side + (int) column];
  }

  /** The mean over a disc, from its centre and eight points near its rim. */
  double around(Xy centre, double radius) {
    double sum = 0;
    for (int across = -1; across <= 1; across++) {
      for (int down = -1; down <= 1; down++) {
        double reach = across * down == 0 ? radius : radius * 0.7;
        sum += at(centre.x() + across * reach, centre.y() + down * reach);
      }
    }
    return sum / 9;
  }
}
