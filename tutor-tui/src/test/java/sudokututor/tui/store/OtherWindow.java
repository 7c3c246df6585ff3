package sudokututor.tui.store;

import java.io.IOException;
import java.nio.file.Path;
import sudokututor.core.deduce.TechniqueId;

/** A second process for the tests: {@code HOME TECHNIQUE COUNT}. It prints each answer it saves. */
final class OtherWindow {
  private OtherWindow() {}

  static String game(int number) {
    return (number + "\n").repeat(2000);
  }

  public static void main(String[] arguments) throws IOException {
    Path home = Path.of(arguments[0]);
    TechniqueId technique = new TechniqueId(arguments[1]);
    int count = Integer.parseInt(arguments[2]);
    if (count == 0) {
      holdTheLock(home);
      return;
    }
    Store store = FileStore.open(home);
    awaitSignal();
    for (int number = 0; number < count; number++) {
      store.append(Samples.find(technique, number));
      store.saveGame(game(number));
      System.out.println(number);
    }
    System.out.println("remembers " + store.progress().skill(technique).attempts());
    store.takeWarnings().forEach(warning -> System.out.println(warning.key()));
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
