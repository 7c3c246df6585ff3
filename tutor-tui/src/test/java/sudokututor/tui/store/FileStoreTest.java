package sudokututor.tui.store;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokututor.tui.store.Samples.attempts;
import static sudokututor.tui.store.Samples.find;
import static sudokututor.tui.store.Samples.games;
import static sudokututor.tui.store.Samples.warnings;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudokututor.lessons.language.Language;
import sudokututor.lessons.progress.Progress;
import sudokututor.tui.view.BoardChoice;

class FileStoreTest {
  private static final Settings SPANISH = Settings.DEFAULT.withLanguage(Language.SPANISH);

  @TempDir Path home;

  @Test
  void readingCreatesNoFiles() {
    Store store = FileStore.open(home.resolve("new"));
    assertThat(store.progress()).isEqualTo(Progress.EMPTY);
    assertThat(store.settings())
        .isEqualTo(
            new Settings(
                Optional.empty(),
                Set.of(
                    Settings.Switch.COLOUR,
                    Settings.Switch.FLAG_MISTAKES_AT_ONCE,
                    Settings.Switch.AUTOMATIC_MARKS),
                BoardChoice.AUTO));
    assertThat(store.games()).isEmpty();
    assertThat(store.of(new Profile("Ana")).progress()).isEqualTo(Progress.EMPTY);
    store.flush();
    assertThat(warnings(store)).isEmpty();
    assertThat(home).isEmptyDirectory();
  }

  @Test
  void theFirstSaveCreatesTheFolder() {
    FileStore.open(home.resolve("a/b")).append(find(0));
    assertThat(attempts(FileStore.open(Map.of("SUDOKU_TUTOR_HOME", home + "/a/b")))).isEqualTo(1);
  }

  @Test
  void aSaveKeepsCommentsUnknownKeysAndAnUnknownLanguage() throws IOException {
    write("settings.txt", "\ufeff# mine\r\nlanguage=xx\r\ntheme = dark\r\nautomatic-marks = FALSE");
    Store store = open();
    assertThat(store.settings()).isEqualTo(Settings.DEFAULT.withAutomaticMarks(false));
    store.save(store.settings().withAutomaticMarks(true));
    assertThat(home.resolve("settings.txt"))
        .hasContent(
            "sudoku-tutor settings 1\n# mine\nlanguage=xx\ntheme = dark\nautomatic-marks = true\n");
    assertThat(warnings(store)).isEmpty();
  }

  @Test
  void twoWindowsKeepEachOthersSettings() {
    Store one = open();
    Store other = open();
    Settings before = other.settings();
    one.save(SPANISH);
    other.save(before.withFlagMistakesAtOnce(false));
    assertThat(open().settings()).isEqualTo(SPANISH.withFlagMistakesAtOnce(false));
    one.save(Settings.DEFAULT);
    assertThat(open().settings()).isEqualTo(Settings.DEFAULT.withFlagMistakesAtOnce(false));
  }

  @Test
  void damagedSettingsAreKeptReportedOnceAndUsedWhereReadable() throws IOException {
    String damaged = "sudoku-tutor settings 1\n\0\0\0\nlanguage = es\nautomatic-marks = fal";
    write("settings.txt", damaged);
    assertThat(open().settings()).as("read without showing warnings").isEqualTo(SPANISH);
    for (int expectedWarnings : new int[] {1, 0}) {
      Store store = open();
      assertThat(store.settings()).isEqualTo(SPANISH);
      assertThat(warnings(store)).hasSize(expectedWarnings);
    }
    assertThat(home.resolve("settings.damaged-1.txt")).hasContent(damaged);
  }

  @ParameterizedTest
  @ValueSource(strings = {"2\nanything\n", "10", "2.1 beta\r\n", "99999999999999999999\n"})
  void filesOfANewerVersionAreNeverChanged(String rest) throws IOException {
    List<String> kinds = List.of("journal", "settings", "game");
    for (String kind : kinds) {
      write(kind + ".txt", "sudoku-tutor " + kind + " " + rest);
    }
    assertThat(carryOn(open())).hasSize(3).allMatch(text -> text.contains("newer"));
    for (String kind : kinds) {
      assertThat(Files.readString(home.resolve(kind + ".txt")))
          .isEqualTo("sudoku-tutor " + kind + " " + rest);
    }
  }

  @Test
  void aHomeThatIsAFileGivesOneWarningAndIsUsedOnceItIsMended() throws IOException {
    Path file = write("home\033[2J", "precious");
    Store store = FileStore.open(file);
    assertThat(carryOn(store))
        .singleElement()
        .asString()
        .contains("home?[2J: a file is in the place of the folder");
    assertThat(file).hasContent("precious");

    Files.delete(file);
    store.append(find(2));
    assertThat(attempts(store)).isEqualTo(3);
    assertThat(attempts(FileStore.open(file))).isEqualTo(3);
  }

  @Test
  void whatWaitsInMemoryIsSavedAtTheEndIfThereIsRoomAgain() throws IOException {
    Path file = write("home", "in the way");
    Store store = FileStore.open(file);
    Store ana = store.of(new Profile("Ana"));
    ana.enrol();
    carryOn(ana);
    store.flush();
    assertThat(warnings(store)).singleElement().asString().contains("could not be saved");

    Files.delete(file);
    store.flush();

    Store reopened = FileStore.open(file).of(new Profile("Ana"));
    assertThat(reopened.profiles()).map(Profile::name).containsExactly("", "Ana");
    assertThat(attempts(reopened)).isEqualTo(2);
    assertThat(reopened.settings()).isEqualTo(SPANISH);
    assertThat(games(reopened)).containsExactly("game, one move on");
    assertThat(warnings(store)).isEmpty();
  }

  @Test
  void foldersInThePlaceOfTheFilesGiveOneWarning() throws IOException {
    for (String name : List.of("journal.txt", "settings.txt", "game.txt")) {
      Files.createDirectory(home.resolve(name));
    }
    assertThat(carryOn(open())).singleElement().asString().contains("is not an ordinary file");
  }

  @Test
  void aNameThatIsNoPathGivesOneWarning() {
    assertThat(carryOn(FileStore.open(Map.of("SUDOKU_TUTOR_HOME", "a\0b"))))
        .singleElement()
        .asString()
        .contains("cannot use that name");
  }

  @Test
  void aFullOrReadOnlyDiskIsNamedAsTheCause() {
    Map.of(
            new IOException("No space left on device"), "the disk is full",
            new AccessDeniedException("journal.txt"), "it is read-only")
        .forEach(
            (failure, cause) -> {
              Warnings warnings = new Warnings(home.toString());
              warnings.unavailable(failure);
              assertThat(Language.ENGLISH.wording().say(warnings.take().get(0))).contains(cause);
            });
  }

  /** Uses every part of a store that cannot save, and returns its warnings. */
  private static List<String> carryOn(Store store) {
    assertThat(store.games()).isEmpty();
    store.append(find(0));
    store.append(find(1));
    store.save(SPANISH);
    store.saveGame("", "game");
    store.saveGame("game", "game, one move on");
    assertThat(attempts(store)).isEqualTo(2);
    assertThat(store.settings()).isEqualTo(SPANISH);
    assertThat(games(store)).containsExactly("game, one move on");
    return warnings(store);
  }

  private Path write(String name, String text) throws IOException {
    return Files.writeString(home.resolve(name), text);
  }

  private Store open() {
    return FileStore.open(home);
  }
}
