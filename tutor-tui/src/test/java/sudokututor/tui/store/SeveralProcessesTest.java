package sudokututor.tui.store;

import static org.assertj.core.api.Assertions.assertThat;
import static sudokututor.tui.store.Samples.attempts;
import static sudokututor.tui.store.Samples.find;
import static sudokututor.tui.store.Samples.games;
import static sudokututor.tui.store.Samples.warnings;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudokututor.lessons.progress.Skill;

class SeveralProcessesTest {
  private final List<Process> started = new ArrayList<>();

  @TempDir Path home;

  @AfterEach
  void stopWindows() throws InterruptedException {
    for (Process window : started) {
      window.destroyForcibly().waitFor();
    }
  }

  @Test
  void twoAtOnceLoseNothing() throws Exception {
    Store watcher = FileStore.open(home);
    List<Process> windows = List.of(start("one", 300), start("other", 300));
    for (Process window : windows) {
      window.getOutputStream().close();
    }
    while (windows.stream().anyMatch(Process::isAlive)) {
      watcher.progress();
      Thread.sleep(5);
    }
    for (Process window : windows) {
      assertThat(window.inputReader().lines()).endsWith("299", "remembers 300");
    }
    for (Store store : List.of(watcher, FileStore.open(home))) {
      assertThat(store.progress().skills().values()).map(Skill::attempts).containsExactly(300, 300);
      assertThat(games(store))
          .containsExactlyInAnyOrder(OtherWindow.game("one", 299), OtherWindow.game("other", 299));
      assertThat(warnings(store)).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 17, 60})
  void aKillLosesNoAnswerThatWasSaved(int answersBeforeTheKill) throws Exception {
    Process window = start("naked-pair", Integer.MAX_VALUE);
    window.getOutputStream().close();
    for (int i = 0; i < answersBeforeTheKill; i++) {
      window.inputReader().readLine();
    }
    // Unlike the process's own method, the handle's leaves its output open to be read.
    window.toHandle().destroyForcibly();
    window.waitFor();
    int saved = answersBeforeTheKill + (int) window.inputReader().lines().count();

    Store store = FileStore.open(home);
    int found = attempts(store);
    assertThat(found).isBetween(saved, saved + 1);
    assertThat(games(store))
        .singleElement()
        .isIn(OtherWindow.game("naked-pair", saved - 1), OtherWindow.game("naked-pair", saved));
    store.append(find(0));
    assertThat(attempts(FileStore.open(home))).isEqualTo(found + 1);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 8, 20})
  void aKillWhileMigratingNeitherLosesNorDoublesAGame(int gamesBeforeTheKill) throws Exception {
    Process window = start("naked-pair", -1);
    window.getOutputStream().close();
    for (int i = 0; i < gamesBeforeTheKill; i++) {
      window.inputReader().readLine();
    }
    window.toHandle().destroyForcibly();
    window.waitFor();
    int announced = gamesBeforeTheKill + (int) window.inputReader().lines().count();

    Store store = FileStore.open(home);
    assertThat(games(store))
        .doesNotHaveDuplicates()
        .hasSizeBetween(announced, announced + 1)
        .containsAll(
            IntStream.range(0, announced)
                .mapToObj(number -> OtherWindow.game("old " + number, 0))
                .toList());
    assertThat(home.resolve("game.txt")).doesNotExist();
    assertThat(warnings(store)).isEmpty();
  }

  @Test
  void aWindowStuckInMidLineThenKilledCostsTheOthersNothing() throws Exception {
    Store store = FileStore.open(home);
    store.append(find(0));
    Process stuck = start("naked-pair", 0);
    store.append(find(1));
    assertThat(warnings(store)).singleElement().asString().contains("another Sudoku Tutor window");

    stuck.destroyForcibly().waitFor();
    store.append(find(2));
    assertThat(attempts(FileStore.open(home))).isEqualTo(3);
    assertThat(warnings(store)).singleElement().asString().contains("cut short");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aDiskThatFillsInMidWriteGivesOneWarningAndLeavesSoundFiles() throws Exception {
    FileStore.open(home).saveGame("", "earlier");
    // A limit on the size of files binds even the superuser.
    Process window = start(List.of("sh", "-c", "ulimit -f 1; exec \"$@\"", "sh"), "naked-pair", 40);
    window.getOutputStream().close();
    assertThat(window.inputReader().lines()).endsWith("remembers 40", "store.unavailable");

    Store store = FileStore.open(home);
    assertThat(attempts(store)).isBetween(1, 39);
    assertThat(games(store)).containsExactly("earlier");
    assertThat(warnings(store)).isEmpty();
  }

  private Process start(String technique, int count) throws IOException {
    return start(List.of(), technique, count);
  }

  private Process start(List<String> wrapper, String technique, int count) throws IOException {
    List<String> command = new ArrayList<>(wrapper);
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path")));
    command.addAll(List.of(OtherWindow.class.getName(), home.toString(), technique, "" + count));
    Process window = new ProcessBuilder(command).start();
    started.add(window);
    assertThat(window.inputReader().readLine()).isEqualTo("ready");
    return window;
  }
}
