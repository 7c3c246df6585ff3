package sudokututor.tui.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudokututor.core.explain.Message;
import sudokututor.lessons.progress.Entry;
import sudokututor.lessons.progress.Progress;

/**
 * The store on disk. Each file is read when it is first needed, and no file is held open, so there
 * is nothing to close. Any thread may call it.
 */
public final class FileStore implements Store {
  // A file lock belongs to the whole process, so stores within one process take turns here.
  private static final Object TURN = new Object();

  private final Warnings warnings;
  private final Journal journal;
  private final SettingsFile settingsFile;
  private final GameFile gameFile;

  private FileStore(String home) {
    DataFolder folder = new DataFolder(home);
    warnings = new Warnings(home);
    journal = new Journal(folder, warnings);
    settingsFile = new SettingsFile(folder, warnings);
    gameFile = new GameFile(folder, warnings);
  }

  /** The store in a folder, which is created at the first save. */
  public static FileStore open(Path home) {
    return new FileStore(home.toString());
  }

  /**
   * The store in the folder that {@link DataLocation} finds on this machine. A name that the system
   * cannot use as a path gives a warning here, where {@link DataLocation#locate} would throw.
   */
  public static FileStore open(Map<String, String> environment) {
    String userHome = System.getProperty("user.home", "");
    String osName = System.getProperty("os.name", "");
    // Java ignores HOME on Unix, but people and containers rely on it.
    String shellHome = osName.startsWith("Windows") ? "" : environment.getOrDefault("HOME", "");
    return new FileStore(
        DataLocation.name(environment, osName, shellHome.isBlank() ? userHome : shellHome));
  }

  @Override
  public Progress progress() {
    synchronized (TURN) {
      return journal.progress();
    }
  }

  @Override
  public void append(Entry entry) {
    synchronized (TURN) {
      journal.append(entry);
    }
  }

  @Override
  public Settings settings() {
    synchronized (TURN) {
      return settingsFile.settings();
    }
  }

  @Override
  public void save(Settings settings) {
    synchronized (TURN) {
      settingsFile.save(settings);
    }
  }

  @Override
  public Optional<String> savedGame() {
    synchronized (TURN) {
      return gameFile.game();
    }
  }

  @Override
  public void saveGame(String text) {
    synchronized (TURN) {
      gameFile.save(text);
    }
  }

  @Override
  public void clearGame() {
    synchronized (TURN) {
      gameFile.clear();
    }
  }

  @Override
  public void keepUnreadableGame() {
    synchronized (TURN) {
      gameFile.keepUnreadable();
    }
  }

  @Override
  public List<Message> takeWarnings() {
    synchronized (TURN) {
      journal.reportDamage();
      settingsFile.reportDamage();
      return warnings.take();
    }
  }
}
