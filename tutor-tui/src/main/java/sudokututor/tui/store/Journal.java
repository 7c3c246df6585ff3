package sudokututor.tui.store;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sudokututor.lessons.progress.Entry;
import sudokututor.lessons.progress.Progress;

/** The append-only record of what the learner did, shared by every window. */
final class Journal {
  static final String FILE = "journal.txt";

  // About 500 entries, which take a few milliseconds to parse.
  private static final int BYTES_BETWEEN_SNAPSHOTS = 40_000;

  private final DataFolder folder;
  private final Warnings warnings;
  private final List<Entry> unsaved = new ArrayList<>();
  private JournalTotals wholeLines = JournalTotals.START;
  private JournalTotals latest = JournalTotals.START;
  private @Nullable BasicFileAttributes lastSeen;
  private long snapshotLength;
  private String damageTold = "";

  Journal(DataFolder folder, Warnings warnings) {
    this.folder = folder;
    this.warnings = warnings;
  }

  Progress progress() {
    try {
      refresh();
    } catch (IOException e) {
      warnings.unavailable(e);
    }
    return unsaved.isEmpty() ? latest.progress() : latest.progress().withAll(unsaved);
  }

  /** Saves the entry, after any that could not be saved before. */
  void append(Entry entry) {
    unsaved.add(entry);
    flush();
  }

  /** Saves the entries that are waiting; false if they still are. */
  boolean flush() {
    if (unsaved.isEmpty()) {
      return true;
    }
    try (RandomAccessFile file = folder.openLocked(FILE)) {
      read(file, true);
      if (!latest.newer()) {
        write(file, unsaved.stream().map(JournalLine::write).collect(Collectors.joining()));
        unsaved.clear();
        read(file, true);
        snapshotIfDue();
      }
    } catch (IOException e) {
      warnings.unavailable(e);
    }
    return unsaved.isEmpty();
  }

  /** Warns of damage that is new, and notes in the journal that the learner has been told. */
  void reportDamage() {
    DamagedLines damage = latest.damage();
    if (latest.newer() || !damage.isNews() || damage.report().equals(damageTold)) {
      return;
    }
    damageTold = damage.report();
    try {
      warnings.add(
          Warnings.about("store.journal-damaged", folder.path(FILE))
              .count("lines", damage.lines()));
      try (RandomAccessFile file = folder.openLocked(FILE)) {
        read(file, true);
        if (!latest.newer()) {
          write(file, JournalLine.sealed(JournalLine.REPORTED, damageTold));
        }
      }
    } catch (IOException e) {
      warnings.unavailable(e);
    }
  }

  private void refresh() throws IOException {
    BasicFileAttributes now = folder.attributes(FILE).orElse(null);
    if (now == null) {
      wholeLines = JournalTotals.START;
      latest = JournalTotals.START;
    } else if (lastSeen == null
        || now.size() != lastSeen.size()
        || !now.lastModifiedTime().equals(lastSeen.lastModifiedTime())) {
      try (RandomAccessFile file = new RandomAccessFile(folder.path(FILE).toFile(), "r")) {
        read(file, Locks.shared(file));
      }
    }
    lastSeen = now;
  }

  private void read(RandomAccessFile file, boolean locked) throws IOException {
    JournalReader reader = new JournalReader(file);
    if (wholeLines.length() == 0 || !reader.resume(wholeLines)) {
      JournalTotals snapshot = Snapshot.load(folder).orElse(JournalTotals.START);
      snapshotLength = reader.resume(snapshot) ? snapshot.length() : 0;
    }
    wholeLines = reader.readWholeLines();
    // Without the lock, an unfinished line may be one that is still being written.
    latest = locked ? reader.readRest() : wholeLines;
    if (latest.newer()) {
      warnings.newer(folder.path(FILE));
    }
  }

  private static void write(RandomAccessFile file, String lines) throws IOException {
    long end = file.length();
    String text = opening(file, end) + lines;
    try {
      file.seek(end);
      file.write(text.getBytes(StandardCharsets.UTF_8));
      file.getFD().sync();
    } catch (IOException e) {
      // The lines will be tried again, and must not then be there twice.
      file.setLength(end);
      throw e;
    }
  }

  /** What must come before a new line: the header of a new file, or the end of a torn line. */
  private static String opening(RandomAccessFile file, long end) throws IOException {
    if (end == 0) {
      return JournalReader.HEADER.line() + "\n";
    }
    file.seek(end - 1);
    return file.read() == '\n' ? "" : "\n";
  }

  private void snapshotIfDue() {
    if (wholeLines.length() - snapshotLength >= BYTES_BETWEEN_SNAPSHOTS) {
      snapshotLength = wholeLines.length();
      try {
        Snapshot.save(folder, wholeLines);
      } catch (IOException harmless) {
        // The journal holds everything. The next start is only a little slower.
      }
    }
  }
}
