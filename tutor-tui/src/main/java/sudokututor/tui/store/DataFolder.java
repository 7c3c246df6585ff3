package sudokututor.tui.store;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The files in the learner's folder. It reads and writes through {@code java.io}, which, unlike a
 * channel, finishes its work on an interrupted thread.
 */
record DataFolder(String name) {
  /** Work on files. */
  interface Change {
    void run() throws IOException;
  }

  /** Far more than any file that is read whole. A longer one is cut here, and so is damaged. */
  static final int LARGEST_FILE = 16 << 20;

  Path path(String file) throws StoreFailure {
    try {
      return Path.of(name, file);
    } catch (InvalidPathException e) {
      throw new StoreFailure("store.cause.name", file);
    }
  }

  /** Empty if there is no such file. */
  Optional<BasicFileAttributes> attributes(String file) throws IOException {
    try {
      BasicFileAttributes attributes = Files.readAttributes(path(file), BasicFileAttributes.class);
      if (!attributes.isRegularFile()) {
        throw new StoreFailure("store.cause.not-file", file);
      }
      return Optional.of(attributes);
    } catch (NoSuchFileException e) {
      return Optional.empty();
    }
  }

  Optional<byte[]> read(String file) throws IOException {
    if (attributes(file).isEmpty()) {
      return Optional.empty();
    }
    try (InputStream in = new FileInputStream(path(file).toFile())) {
      return Optional.of(in.readNBytes(LARGEST_FILE));
    }
  }

  /** The names in a folder inside this one, in order; none if there is no such folder. */
  List<String> list(String inside) throws IOException {
    if (!Files.exists(path(inside))) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(path(inside))) {
      return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
  }

  /** A UTF-8 file's text, without any byte-order mark. */
  Optional<String> readText(String file) throws IOException {
    Optional<byte[]> bytes = read(file);
    if (bytes.isEmpty()) {
      return Optional.empty();
    }
    String text = new String(bytes.get(), StandardCharsets.UTF_8);
    return Optional.of(text.startsWith("\ufeff") ? text.substring(1) : text);
  }

  /** Opens a file, creating it and the folder if need be, and locks it until it is closed. */
  RandomAccessFile openLocked(String file) throws IOException {
    Path folder = path("").toAbsolutePath();
    if (attributes(file).isEmpty() && !Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    RandomAccessFile opened = new RandomAccessFile(path(file).toFile(), "rw");
    try {
      Locks.exclusive(opened);
      return opened;
    } catch (StoreFailure busy) {
      opened.close();
      throw busy;
    }
  }

  /** Runs a change to files that are replaced whole, and so cannot carry a lock themselves. */
  void whileLocked(Change change) throws IOException {
    RandomAccessFile lock = openLocked("lock");
    try (lock) {
      change.run();
    }
  }

  /** Replaces a file whole or not at all. The caller holds a lock. */
  void replace(String file, byte[] content) throws IOException {
    Path target = Files.exists(path(file)) ? path(file).toRealPath() : path(file);
    Path draft = target.resolveSibling(target.getFileName() + ".tmp");
    try {
      try (FileOutputStream out = new FileOutputStream(draft.toFile())) {
        out.write(content);
        out.getFD().sync();
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** An unused name under which to keep a damaged file: game.txt becomes game.damaged-1.txt. */
  Path asideFor(String file) throws IOException {
    for (int number = 1; ; number++) {
      Path aside = path(file.replace(".txt", ".damaged-" + number + ".txt"));
      if (!Files.exists(aside, LinkOption.NOFOLLOW_LINKS)) {
        return aside;
      }
    }
  }
}
