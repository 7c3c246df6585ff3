package sudokututor.tui.cli.command;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Arrays;
import java.util.UUID;
import sudokututor.core.explain.Message;
import sudokututor.core.format.Printable;
import sudokututor.tui.cli.invocation.Refusal;

/**
 * The file that {@code --output} names. It is saved whole or not at all.
 *
 * @param signature how a file that is there already must begin, unless it is empty
 * @param occupied the key of what to say of any other
 */
record OutputFile(String name, String signature, String occupied) {
  private static final int LONGEST_PATH_SHOWN = 200;

  /** Refuses early, so that nobody waits for what cannot be saved, and else gives its real path. */
  Path check() {
    try {
      return target();
    } catch (IOException | InvalidPathException e) {
      throw refusal(e);
    }
  }

  /** Refuses as {@link #check} does, or if the disk fails; what was there is then untouched. */
  void save(byte[] content) {
    try {
      replace(target(), content);
    } catch (IOException | InvalidPathException e) {
      throw refusal(e);
    }
  }

  /** The message with this key, about the file. */
  Message named(String key) {
    return Message.of(key).text("file", Printable.excerpt(name, LONGEST_PATH_SHOWN));
  }

  /** The file that saving would write, with links followed. */
  private Path target() throws IOException {
    Path file = Path.of(name);
    boolean exists = Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    if (exists && !isReplaceable(file)) {
      throw new Refusal(named(occupied));
    }
    Path target = exists ? file.toRealPath() : file.toAbsolutePath();
    Path folder = target.getParent();
    if (folder == null || !Files.isDirectory(folder)) {
      throw new Refusal(named("output.no-folder"));
    }
    if (!Files.isWritable(folder) || (exists && !Files.isWritable(target))) {
      throw new AccessDeniedException(name);
    }
    return folder.toRealPath().resolve(target.getFileName());
  }

  private boolean isReplaceable(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      return false;
    }
    byte[] wanted = signature.getBytes(StandardCharsets.UTF_8);
    try (InputStream stream = Files.newInputStream(file)) {
      byte[] start = stream.readNBytes(wanted.length);
      return start.length == 0 || Arrays.equals(start, wanted);
    }
  }

  private static void replace(Path target, byte[] content) throws IOException {
    Path draft = target.resolveSibling(".sudoku-tutor-" + UUID.randomUUID() + ".tmp");
    try {
      Files.write(draft, content, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
      PosixFileAttributeView old = Files.getFileAttributeView(target, PosixFileAttributeView.class);
      if (old != null && Files.exists(target)) {
        Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private Refusal refusal(Exception failure) {
    if (failure instanceof AccessDeniedException) {
      return new Refusal(named("output.denied"));
    }
    String detail =
        failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
    return new Refusal(
        named("output.not-saved")
            .text("detail", Printable.excerpt("" + detail, LONGEST_PATH_SHOWN)));
  }
}
