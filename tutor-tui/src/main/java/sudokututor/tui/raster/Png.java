package sudokututor.tui.raster;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Writes an image as a PNG with a palette. ImageIO would take most of the time that a key has. */
final class Png {
  private static final long SIGNATURE = 0x89504e470d0a1a0aL;

  /** Eight bits a pixel, from a palette; the usual compression and filters, and no interlacing. */
  private static final byte[] FORMAT = {8, 3, 0, 0, 0};

  private Png() {}

  static byte[] of(IndexedImage image) {
    ByteBuffer header =
        ByteBuffer.allocate(13).putInt(image.width()).putInt(image.height()).put(FORMAT);
    ByteBuffer palette = ByteBuffer.allocate(3 * image.palette().length);
    for (int colour : image.palette()) {
      palette.put((byte) (colour >> 16)).putShort((short) colour);
    }
    ByteArrayOutputStream png = new ByteArrayOutputStream();
    png.writeBytes(ByteBuffer.allocate(Long.BYTES).putLong(SIGNATURE).array());
    png.writeBytes(chunk("IHDR", header.array()));
    png.writeBytes(chunk("PLTE", palette.array()));
    png.writeBytes(chunk("IDAT", deflatedRows(image)));
    png.writeBytes(chunk("IEND", new byte[0]));
    return png.toByteArray();
  }

  /** Each row begins with a zero, which says that it is not filtered. */
  private static byte[] deflatedRows(IndexedImage image) {
    ByteArrayOutputStream deflated = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    byte[] row = new byte[1 + image.width()];
    try (OutputStream rows = new DeflaterOutputStream(deflated, deflater, 1 << 14)) {
      for (int y = 0; y < image.height(); y++) {
        System.arraycopy(image.pixels(), y * image.width(), row, 1, image.width());
        rows.write(row);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } finally {
      deflater.end();
    }
    return deflated.toByteArray();
  }

  private static byte[] chunk(String kind, byte[] content) {
    ByteBuffer chunk = ByteBuffer.allocate(12 + content.length);
    chunk.putInt(content.length).put(kind.getBytes(StandardCharsets.US_ASCII)).put(content);
    CRC32 checksum = new CRC32();
    checksum.update(chunk.array(), 4, 4 + content.length);
    return chunk.putInt((int) checksum.getValue()).array();
  }
}
