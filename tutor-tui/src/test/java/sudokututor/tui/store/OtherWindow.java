package sudokututor.tui.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import sudokututor.core.deduce.TechniqueId;

/** A second process for the tests: {@code HOME TECHNIQUE COUNT}. It prints each answer it saves. */
final class OtherWindow {
  private OtherWindow() {}

  static String game(String technique, int number) {
    return technique + "\n" + (number + "\n").repeat(2000);
  }

  public static void main(String[] arguments) throws IOException {
    Path home = Path.of(arguments[0]);
    TechniqueId technique = new TechniqueId(arguments[1]);
    int count = Integer.parseInt(arguments[2]);
    if (count == 0) {
      holdTheLock(home);
      return;
    }
    if (count < 0) {
      migrateForEver(home);
    }
    Store store = FileStore.open(home);
    awaitSignal();
    for (int number = 0; number < count; number++) {
      store.append(Samples.find(technique, number));
      store.saveGame(game(arguments[1], number - 1), game(arguments[1], number));
      System.out.println(number);
    }
    System.out.println("remembers " + store.progress().skill(technique).attempts());
    store.takeWarnings().forEach(warning -> System.out.println(warning.key()));
  }

  /** Leaves a game as the first release did and has it carried over, again and again. */
  private static void migrateForEver(Path home) throws IOException {
    awaitSignal();
    for (int number = 0; ; number++) {
      byte[] old = GameEnvelope.wrap(game("old " + number, 0)).getBytes(StandardCharsets.UTF_8);
      new DataFolder(home.toString()).replace(GameFiles.OLD_FILE, old);
      System.out.println(number);
      FileStore.open(home).games();
    }
  }

  private static void holdTheLock(Path home) throws IOException {
    try (var journal = new DataFolder(home.toString()).openLocked(Journal.FILE)) {
      journal.seek(journal.length());
      journal.writeBytes("attempt 2026-03-0");
      awaitSignal();
    }
  }

  private static void awaitSignal() throws IOException {
    System.out.println("ready");
    System.in.read();
  }
}
