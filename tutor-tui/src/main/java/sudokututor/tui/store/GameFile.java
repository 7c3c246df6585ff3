package sudokututor.tui.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The one saved game. A file that is damaged or newer is never replaced or deleted. */
final class GameFile {
  static final String FILE = "game.txt";

  private final DataFolder folder;
  private final Warnings warnings;
  // The file's game as this window last read or wrote it.
  private Optional<String> seen = Optional.empty();
  // While the file cannot be changed, what it ought to hold.
  private Optional<String> unsaved = Optional.empty();
  private boolean inMemory;

  GameFile(DataFolder folder, Warnings warnings) {
    this.folder = folder;
    this.warnings = warnings;
  }

  Optional<String> game() {
    if (inMemory) {
      return unsaved;
    }
    try {
      Optional<String> file = folder.readText(FILE);
      seen = file.flatMap(GameEnvelope::unwrap);
      if (file.isPresent() && seen.isEmpty() && !isNewer(file.get())) {
        folder.whileLocked(this::makeWay);
      }
    } catch (IOException e) {
      warnings.unavailable(e);
    }
    return seen;
  }

  void save(String game) {
    change(
        Optional.of(game),
        () -> folder.replace(FILE, GameEnvelope.wrap(game).getBytes(StandardCharsets.UTF_8)));
  }

  void clear() {
    remove(() -> Files.delete(folder.path(FILE)));
  }

  void keepUnreadable() {
    remove(this::setAside);
  }

  private void remove(DataFolder.Change removal) {
    if (seen.isEmpty() && game().isEmpty()) {
      return;
    }
    change(
        Optional.empty(),
        () -> {
          if (seen.isPresent()
              && folder.readText(FILE).flatMap(GameEnvelope::unwrap).equals(seen)) {
            removal.run();
          }
        });
  }

  private void change(Optional<String> result, DataFolder.Change change) {
    unsaved = result;
    inMemory = true;
    try {
      folder.whileLocked(
          () -> {
            if (makeWay()) {
              change.run();
              seen = result;
              inMemory = false;
            }
          });
    } catch (IOException e) {
      warnings.unavailable(e);
    }
  }

  /** Sets a damaged file aside. False if the file is a newer one, which must stay. */
  private boolean makeWay() throws IOException {
    Optional<String> file = folder.readText(FILE);
    if (file.isPresent() && isNewer(file.get())) {
      return false;
    }
    if (file.isPresent() && GameEnvelope.unwrap(file.get()).isEmpty()) {
      setAside();
    }
    return true;
  }

  private boolean isNewer(String file) throws IOException {
    boolean newer = GameEnvelope.isNewer(file);
    if (newer) {
      warnings.newer(folder.path(FILE));
    }
    return newer;
  }

  private void setAside() throws IOException {
    Path aside = Files.move(folder.path(FILE), folder.asideFor(FILE));
    warnings.add(Warnings.about("store.game-damaged", aside));
  }
}
