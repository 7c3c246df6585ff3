package sudokututor.tui.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The settings, read once so that they do not change under an open window. */
final class SettingsFile {
  static final String FILE = "settings.txt";

  private final DataFolder folder;
  private final Warnings warnings;
  private @Nullable Settings current;
  private Settings lastStored = Settings.DEFAULT;
  private boolean damageToReport;

  SettingsFile(DataFolder folder, Warnings warnings) {
    this.folder = folder;
    this.warnings = warnings;
  }

  Settings settings() {
    if (current == null) {
      try {
        SettingsText text = read();
        lastStored = text.settings();
        damageToReport = text.damaged();
      } catch (IOException e) {
        warnings.unavailable(e);
      }
      current = lastStored;
    }
    return current;
  }

  void save(Settings settings) {
    settings();
    current = settings;
    store(settings);
  }

  /** Saves a change that is waiting; false if it still is. */
  boolean flush() {
    if (!settings().equals(lastStored)) {
      store(settings());
    }
    return settings().equals(lastStored);
  }

  /** Warns of damage and mends the file. Until someone can show the warning, it stays as it is. */
  void reportDamage() {
    if (damageToReport) {
      damageToReport = false;
      store(settings());
    }
  }

  private void store(Settings settings) {
    try {
      folder.whileLocked(() -> rewrite(settings));
    } catch (IOException e) {
      warnings.unavailable(e);
    }
  }

  private SettingsText read() throws IOException {
    SettingsText text = SettingsText.parse(folder.readText(FILE).orElse(""));
    if (text.newer()) {
      warnings.newer(folder.path(FILE));
    }
    return text;
  }

  private void rewrite(Settings settings) throws IOException {
    SettingsText text = read();
    if (text.newer()) {
      return;
    }
    if (text.damaged()) {
      Path aside = Files.copy(folder.path(FILE), folder.asideFor(FILE));
      warnings.add(Warnings.about("store.settings-damaged", aside));
    }
    String changed = text.withChanges(lastStored, settings).text();
    folder.replace(FILE, changed.getBytes(StandardCharsets.UTF_8));
    lastStored = settings;
  }
}
