package sudokututor.tui.store;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import sudokututor.core.explain.Message;
import sudokututor.lessons.game.SavedGame;
import sudokututor.lessons.progress.Entry;
import sudokututor.lessons.progress.Progress;

/** A store for tests, which touches no file. */
public final class MemoryStore implements Store {
  private final List<Entry> entries = new ArrayList<>();
  private final List<Message> warnings = new ArrayList<>();
  private Progress progress = Progress.EMPTY;
  private Settings settings = Settings.DEFAULT;
  private final List<SavedGame> games = new ArrayList<>();
  private final Profile profile;
  private final Map<Profile, MemoryStore> everyone;

  public MemoryStore() {
    this(Profile.MAIN, new LinkedHashMap<>());
    everyone.put(profile, this);
  }

  private MemoryStore(Profile profile, Map<Profile, MemoryStore> everyone) {
    this.profile = profile;
    this.everyone = everyone;
  }

  /** The text of the game that was saved last. */
  public Optional<String> savedGame() {
    return games.stream().findFirst().map(SavedGame::text);
  }

  /** Everything appended, in order. */
  public List<Entry> entries() {
    return List.copyOf(entries);
  }

  /** Queues a warning, as a store in trouble would. */
  public void warn(Message warning) {
    warnings.add(warning);
  }

  @Override
  public Progress progress() {
    return progress;
  }

  @Override
  public void append(Entry entry) {
    entries.add(entry);
    progress = progress.with(entry);
  }

  @Override
  public Settings settings() {
    return settings;
  }

  @Override
  public void save(Settings changed) {
    settings = changed;
  }

  @Override
  public List<SavedGame> games() {
    return List.copyOf(games);
  }

  @Override
  public void saveGame(String before, String after) {
    removeGame(before);
    games.add(0, new SavedGame(after, Instant.EPOCH));
  }

  @Override
  public void removeGame(String text) {
    games.removeIf(game -> game.text().equals(text));
  }

  @Override
  public Profile profile() {
    return profile;
  }

  @Override
  public List<Profile> profiles() {
    return List.copyOf(everyone.keySet());
  }

  @Override
  public Store of(Profile other) {
    return everyone.computeIfAbsent(other, unused -> new MemoryStore(other, everyone));
  }

  @Override
  public void enrol() {}

  @Override
  public void flush() {}

  @Override
  public List<Message> takeWarnings() {
    List<Message> taken = List.copyOf(warnings);
    warnings.clear();
    return taken;
  }
}
