package sudokututor.tui.raster;

import java.util.Arrays;

/**
 * Writes an image as sixel: bands six pixels tall, each painted once for every colour in it. A
 * character is one column of a band, and {@code !9~} repeats one nine times.
 */
final class Sixel {
  private static final int BAND = 6;

  private static final int SHORTEST_REPEAT = 4;

  private final IndexedImage image;
  private final StringBuilder text = new StringBuilder(1 << 16);

  /** For each colour, which pixels of each column of the band have it. */
  private final byte[][] columns;

  /** For each colour, how many columns there are up to its last. */
  private final int[] extents;

  private Sixel(IndexedImage image) {
    this.image = image;
    columns = new byte[image.palette().length][image.width()];
    extents = new int[image.palette().length];
  }

  static String of(IndexedImage image) {
    Sixel sixel = new Sixel(image);
    sixel.writeHeader();
    for (int top = 0; top < image.height(); top += BAND) {
      sixel.writeBand(top, Math.min(BAND, image.height() - top));
    }
    return sixel.text.append("\033\\").toString();
  }

  private void writeHeader() {
    text.append("\033P0;1q\"1;1;").append(image.width()).append(';').append(image.height());
    for (int colour = 0; colour < image.palette().length; colour++) {
      text.append('#').append(colour).append(";2");
      for (int shift = 16; shift >= 0; shift -= 8) {
        text.append(';').append(Math.round((image.palette()[colour] >> shift & 0xff) / 2.55));
      }
    }
  }

  /** The colour at the band's middle goes down as one stroke, and the others over it. */
  private void writeBand(int top, int rows) {
    int ground = commonestIn(top + rows / 2);
    for (int row = 0; row < rows; row++) {
      sortRow((top + row) * image.width(), 1 << row, ground);
    }
    text.append(top == 0 ? "#" : "-#").append(ground);
    writeRun((1 << rows) - 1, image.width());
    for (int colour = 0; colour < extents.length; colour++) {
      if (extents[colour] > 0) {
        text.append("$#").append(colour);
        writeColumns(columns[colour], extents[colour]);
        Arrays.fill(columns[colour], (byte) 0);
        extents[colour] = 0;
      }
    }
  }

  private int commonestIn(int row) {
    int[] counts = new int[extents.length];
    int commonest = 0;
    for (int at = row * image.width(); at < (row + 1) * image.width(); at += 3) {
      int colour = image.pixels()[at] & 0xff;
      if (++counts[colour] > counts[commonest]) {
        commonest = colour;
      }
    }
    return commonest;
  }

  private void sortRow(int start, int bit, int ground) {
    byte[] pixels = image.pixels();
    int width = image.width();
    for (int x = 0; x < width; x++) {
      int colour = pixels[start + x] & 0xff;
      if (colour != ground) {
        columns[colour][x] |= (byte) bit;
        extents[colour] = Math.max(extents[colour], x + 1);
      }
    }
  }

  private void writeColumns(byte[] bits, int extent) {
    int start = 0;
    for (int x = 1; x < extent; x++) {
      if (bits[x] != bits[start]) {
        writeRun(bits[start], x - start);
        start = x;
      }
    }
    writeRun(bits[start], extent - start);
  }

  private void writeRun(int bits, int length) {
    if (length >= SHORTEST_REPEAT) {
      text.append('!').append(length);
    }
    for (int left = length >= SHORTEST_REPEAT ? 1 : length; left > 0; left--) {
      text.append((char) ('?' + bits));
    }
  }
}
