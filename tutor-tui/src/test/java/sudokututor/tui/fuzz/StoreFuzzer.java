package sudokututor.tui.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static sudokututor.tui.fuzz.Oracle.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import sudokututor.core.explain.Message;
import sudokututor.lessons.game.Game;
import sudokututor.lessons.game.GameText;
import sudokututor.lessons.game.SavedGame;
import sudokututor.lessons.progress.Entry;
import sudokututor.lessons.progress.Progress;
import sudokututor.tui.store.FileStore;
import sudokututor.tui.store.Settings;
import sudokututor.tui.store.Store;

/**
 * A letter that picks a stored file, then any bytes as its content. A mutation would seldom keep a
 * checksum right, so the target adds them where the input asks.
 */
public final class StoreFuzzer {
  private static final Instant NOON = Instant.parse("2026-03-01T12:00:00Z");
  private static final Pattern UNSEALED = Pattern.compile("(?dm)^!(.*)");

  private StoreFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    if (input.length == 0) {
      return;
    }
    String content = new String(input, 1, input.length - 1, ISO_8859_1);
    Path home = Files.createTempDirectory("sudoku-tutor-fuzz");
    try {
      switch (input[0]) {
        case 'S' -> settings(home, content);
        case 'g' -> game(home, content);
        case 'G' -> game(home, "sudoku-tutor game 1\n" + content + "\nend " + checksum(content));
        // Long enough to be given a snapshot.
        case 'L' -> journal(home, "# A comment.\n".repeat(4000) + content);
        default -> journal(home, content);
      }
    } finally {
      for (Path file : files(home)) {
        Files.delete(file);
      }
    }
  }

  /** A line that starts with ! gets its checksum, and each ~ becomes an intact line. */
  private static void journal(Path home, String content) throws IOException {
    List<String> intact = new ArrayList<>();
    String planted =
        Pattern.compile("~")
            .matcher(content)
            .replaceAll(
                unused -> {
                  intact.add("intact-" + intact.size());
                  return "\n!finished " + NOON + " " + intact.get(intact.size() - 1) + "\n";
                });
    String text =
        UNSEALED
            .matcher(planted)
            .replaceAll(it -> Matcher.quoteReplacement(it.group(1) + " " + checksum(it.group(1))));
    Path file = Files.writeString(home.resolve("journal.txt"), text, ISO_8859_1);

    Store store = FileStore.open(home);
    Progress before = store.progress();
    require(before.practised().containsAll(before.due(NOON)), "An unknown review is due", before);
    boolean newer = warnsOfNewerFile(store);
    require(newer || before.finishedLessons().containsAll(intact), "A line is lost", before);
    Entry entry = new Entry.LessonFinished(NOON, "appended");
    store.append(entry);
    require(Files.readString(file, ISO_8859_1).startsWith(text), "The past is rewritten", text);
    Progress reopened = FileStore.open(home).progress();
    require(reopened.equals(newer ? before : before.with(entry)), "Progress differs", reopened);
  }

  private static void game(Path home, String content) throws IOException {
    Files.writeString(home.resolve("game.txt"), content, ISO_8859_1);
    Store store = FileStore.open(home);
    Optional<SavedGame> saved = store.games().stream().findFirst();
    Optional<Game> game = saved.flatMap(SavedGame::game);
    if (game.isEmpty()) {
      require(
          saved.isPresent() || !store.takeWarnings().isEmpty(),
          "A game is dropped in silence",
          content);
      store.saveGame("", "another");
      require(
          saved.map(store.games()::contains).orElse(holds(home, content)),
          "An unreadable game is lost",
          content);
      return;
    }
    for (int count = 0; count <= game.get().moves().size(); count++) {
      game.get().at(count).firstMistake(true);
    }
    store.saveGame(saved.orElseThrow().text(), GameText.write(game.get()));
    Optional<Game> reopened = FileStore.open(home).games().get(0).game();
    require(reopened.equals(game), "The game reads back as another", reopened);
  }

  private static void settings(Path home, String content) throws IOException {
    Files.writeString(home.resolve("settings.txt"), content, ISO_8859_1);
    Store store = FileStore.open(home);
    Settings before = store.settings();
    Settings changed = before.withAutomaticMarks(!before.automaticMarks());
    store.save(changed);
    Settings expected = warnsOfNewerFile(store) ? before : changed;
    Settings reopened = FileStore.open(home).settings();
    require(reopened.equals(expected), "The settings read back as others", reopened);
  }

  private static boolean warnsOfNewerFile(Store store) {
    List<Message> warnings = store.takeWarnings();
    warnings.forEach(Oracle::canBeShown);
    return warnings.stream().anyMatch(warning -> warning.key().equals("store.newer"));
  }

  private static boolean holds(Path home, String content) throws IOException {
    for (Path file : files(home)) {
      if (Files.isRegularFile(file) && Files.readString(file, ISO_8859_1).equals(content)) {
        return true;
      }
    }
    return false;
  }

  private static List<Path> files(Path home) throws IOException {
    try (Stream<Path> files = Files.walk(home)) {
      return files.sorted(Comparator.reverseOrder()).toList();
    }
  }

  private static String checksum(String bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes.getBytes(ISO_8859_1));
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }
}
