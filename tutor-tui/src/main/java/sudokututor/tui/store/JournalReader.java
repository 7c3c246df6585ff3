package sudokututor.tui.store;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import sudokututor.lessons.progress.Entry;
import sudokututor.lessons.progress.Progress;

/** One pass over a journal, which parses only what an earlier pass has not. */
final class JournalReader {
  static final FormatHeader HEADER = new FormatHeader("journal", 1);

  // A longer line is damage, and is passed over in pieces of this size.
  private static final int LONGEST_LINE = 1 << 16;
  private static final int BATCH = 20_000;

  private final RandomAccessFile file;
  private final byte[] buffer = new byte[LONGEST_LINE];
  private final CRC32 checksum = new CRC32();
  private final List<Entry> batch = new ArrayList<>();
  private int buffered;
  private long length;
  private Progress progress = Progress.EMPTY;
  private DamagedLines damage = DamagedLines.NONE;
  private boolean newer;

  JournalReader(RandomAccessFile file) {
    this.file = file;
  }

  /** Skips what was read earlier, provided that the journal still begins with the same bytes. */
  boolean resume(JournalTotals earlier) throws IOException {
    if (earlier.length() > file.length()) {
      return false;
    }
    file.seek(0);
    for (long left = earlier.length(); left > 0; left -= buffer.length) {
      int count = (int) Math.min(left, buffer.length);
      file.readFully(buffer, 0, count);
      checksum.update(buffer, 0, count);
    }
    if ((int) checksum.getValue() != earlier.checksum()) {
      checksum.reset();
      return false;
    }
    length = earlier.length();
    progress = earlier.progress();
    damage = earlier.damage();
    newer = earlier.newer();
    return true;
  }

  /** Reads up to the last line break. A later pass can resume from the result. */
  JournalTotals readWholeLines() throws IOException {
    file.seek(length);
    int count;
    while (!newer && (count = file.read(buffer, buffered, buffer.length - buffered)) > 0) {
      buffered += count;
      int used = acceptBufferedLines();
      checksum.update(buffer, 0, used);
      length += used;
      buffered -= used;
      System.arraycopy(buffer, used, buffer, 0, buffered);
    }
    return result();
  }

  /** Then reads what follows the last line break: a torn write, or a line left so by an editor. */
  JournalTotals readRest() {
    accept(new String(buffer, 0, buffered, StandardCharsets.ISO_8859_1));
    return result();
  }

  private int acceptBufferedLines() {
    String text = new String(buffer, 0, buffered, StandardCharsets.ISO_8859_1);
    int start = 0;
    for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
      accept(text.substring(start, end));
      start = end + 1;
    }
    if (start == 0 && buffered == buffer.length) {
      accept(text);
      return buffered;
    }
    return start;
  }

  private void accept(String raw) {
    int start =
        raw.startsWith(FormatHeader.BYTE_ORDER_MARK) ? FormatHeader.BYTE_ORDER_MARK.length() : 0;
    // Unlike strip, trim drops the zero bytes that a power cut can leave.
    String line = raw.substring(start).trim();
    if (line.isEmpty() ? raw.indexOf(0) < 0 : line.charAt(0) == '#') {
      return;
    }
    if (line.startsWith("sudoku-tutor ") && (HEADER.matches(line) || HEADER.isOlderThan(line))) {
      newer |= HEADER.isOlderThan(line);
      return;
    }
    Optional<String[]> fields = JournalLine.fields(line);
    if (!newer && (fields.isEmpty() || !understood(fields.get()))) {
      damage = damage.withLine(line);
    }
  }

  private boolean understood(String[] fields) {
    try {
      if (fields[0].equals(JournalLine.REPORTED)) {
        damage = damage.withReport(fields[1]);
      }
      Optional<Entry> entry = JournalLine.read(fields);
      if (entry.isPresent()) {
        batch.add(entry.get());
      }
    } catch (IllegalArgumentException | IndexOutOfBoundsException | DateTimeException e) {
      return false;
    }
    if (batch.size() == BATCH) {
      foldBatch();
    }
    return true;
  }

  private void foldBatch() {
    if (!batch.isEmpty()) {
      progress = progress.withAll(batch);
      batch.clear();
    }
  }

  private JournalTotals result() {
    foldBatch();
    return new JournalTotals(length, (int) checksum.getValue(), progress, damage, newer);
  }
}
