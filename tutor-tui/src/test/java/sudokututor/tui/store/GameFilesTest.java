package sudokututor.tui.store;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokututor.tui.store.Samples.games;
import static sudokututor.tui.store.Samples.warnings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameFilesTest {
  @TempDir Path home;

  @ParameterizedTest
  @ValueSource(strings = {"", "one", "año\n\nend 00000000\n", "mixed\r\nline\nends\r"})
  void aGameComesBackExactlyUntilItIsRemoved(String game) {
    open().saveGame("start", "an earlier game");
    open().saveGame("start", game);
    assertThat(games(open())).containsExactlyInAnyOrder(game, "an earlier game");
    open().removeGame(game);
    assertThat(games(open())).containsExactly("an earlier game");
  }

  @Test
  void aGameSavedAgainByAnEditorStillOpens() throws IOException {
    Files.writeString(
        home.resolve("game.txt"),
        "\ufeff" + GameEnvelope.wrap("a\nb\n").strip().replace("\n", "\r\n"));
    assertThat(games(open())).containsExactly("a\nb\n");
  }

  @Test
  void twoWindowsOnOneGameKeepBothLinesOfPlayAndSaySo() {
    Store one = open();
    Store other = open();
    one.saveGame("P", "P\na");
    assertThat(games(other)).containsExactly("P\na");

    other.saveGame("P\na", "P\na\nb");
    one.saveGame("P\na", "P\na\nc");
    one.saveGame("P\na\nc", "P\na\nc\nd");
    other.saveGame("P\na\nb", "P\na\nb\ne");

    assertThat(games(open())).containsExactlyInAnyOrder("P\na\nb\ne", "P\na\nc\nd");
    assertThat(warnings(one)).singleElement().asString().contains("another window");
    assertThat(warnings(other)).isEmpty();
  }

  @Test
  void theOldFileIsCarriedOverWithItsDate() throws IOException {
    Instant then = Instant.parse("2026-03-01T09:00:00Z");
    Files.setLastModifiedTime(
        Files.writeString(home.resolve("game.txt"), GameEnvelope.wrap("old")), FileTime.from(then));

    open().saveGame("", "new");

    assertThat(home.resolve("game.txt")).doesNotExist();
    assertThat(games(open())).containsExactly("new", "old");
    assertThat(open().games().get(1).savedAt()).isEqualTo(then);
  }

  @Test
  void aMigrationCutShortAfterItsCopyIsFinishedWithoutASecondOne() throws IOException {
    open().saveGame("", "old");
    Files.writeString(home.resolve("game.txt"), GameEnvelope.wrap("old"));

    assertThat(games(open())).containsExactly("old");
    assertThat(home.resolve("game.txt")).doesNotExist();
  }

  @Test
  void theOldFileIsReadInPlaceIfItCannotBeCarriedOver() throws IOException {
    Files.writeString(home.resolve("game.txt"), GameEnvelope.wrap("old"));
    Files.createDirectory(home.resolve("lock"));

    assertThat(games(open())).containsExactly("old");
  }

  @Test
  void everyDamagedGameIsSetAsideAndSpoilsNoOther() throws IOException {
    String altered = GameEnvelope.wrap("r1c1=4").replace("=4", "=5");
    open().saveGame("", "sound");
    Files.writeString(home.resolve("game.txt"), altered);
    Files.writeString(home.resolve("games/0-1.txt"), "cut sho");
    Store store = open();

    assertThat(games(store)).containsExactly("sound");
    assertThat(warnings(store)).hasSize(2).allMatch(text -> text.contains(".damaged-1.txt"));
    assertThat(home.resolve("game.damaged-1.txt")).hasContent(altered);
    assertThat(home.resolve("games/0-1.damaged-1.txt")).hasContent("cut sho");
    assertThat(games(store)).containsExactly("sound");
    assertThat(warnings(store)).isEmpty();
  }

  private Store open() {
    return FileStore.open(home);
  }
}
