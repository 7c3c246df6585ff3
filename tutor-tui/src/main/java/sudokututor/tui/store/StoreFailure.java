package sudokututor.tui.store;

import java.io.IOException;
import sudokututor.core.explain.Message;

/** A failure whose cause has words of its own. */
final class StoreFailure extends IOException {
  private static final long serialVersionUID = 1;

  private final String key;
  private final String file;

  StoreFailure(String key, String file) {
    super(key);
    this.key = key;
    this.file = file;
  }

  Message reason() {
    return Message.of(key).text("file", file);
  }
}
