package sudokututor.tui.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sudokututor.core.explain.Message;
import sudokututor.core.format.Printable;

/** What the learner has yet to be told about one folder. Lasting trouble is told only once. */
final class Warnings {
  private final String folder;
  private final List<Message> waiting = new ArrayList<>();
  private final Set<Path> newerFiles = new HashSet<>();
  private boolean toldUnavailable;

  Warnings(String folder) {
    this.folder = folder;
  }

  /** A message about a file. */
  static Message about(String key, Path file) {
    return Message.of(key).text("file", Printable.of(file.toString()));
  }

  void add(Message warning) {
    waiting.add(warning);
  }

  void newer(Path file) {
    if (newerFiles.add(file)) {
      add(about("store.newer", file));
    }
  }

  void unavailable(IOException failure) {
    if (!toldUnavailable) {
      toldUnavailable = true;
      add(
          Message.of("store.unavailable")
              .text("folder", Printable.of(folder))
              .with("cause", cause(failure)));
    }
  }

  List<Message> take() {
    List<Message> taken = List.copyOf(waiting);
    waiting.clear();
    return taken;
  }

  private Message cause(IOException failure) {
    if (failure instanceof StoreFailure known) {
      return known.reason();
    }
    Path nearest = Path.of(folder).toAbsolutePath();
    while (!Files.exists(nearest) && nearest.getParent() != null) {
      nearest = nearest.getParent();
    }
    if (!Files.isDirectory(nearest)) {
      return Message.of("store.cause.not-folder");
    }
    // Java tells most causes apart only in the system's own words.
    String reason =
        failure instanceof FileSystemException refusal && refusal.getReason() != null
            ? refusal.getReason()
            : String.valueOf(failure.getMessage());
    if (failure instanceof AccessDeniedException
        || reason.contains("Permission denied")
        || !Files.isWritable(nearest)) {
      return Message.of("store.cause.read-only");
    }
    if (reason.contains("No space left")) {
      return Message.of("store.cause.full");
    }
    return Message.of("store.cause.other").text("reason", Printable.of(reason));
  }
}
