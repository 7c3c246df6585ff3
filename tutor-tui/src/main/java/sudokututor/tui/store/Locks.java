package sudokututor.tui.store;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Takes turns with other processes. The system releases the locks of one that dies. */
final class Locks {
  private static final Duration PATIENCE = Duration.ofSeconds(3);
  private static final Duration PAUSE = Duration.ofMillis(1);
  // A byte far past the end, because Windows bars other programs from reading a locked one.
  private static final long POSITION = 1L << 62;

  private Locks() {}

  /** Locks the file for writing until it is closed. */
  static void exclusive(RandomAccessFile file) throws StoreFailure {
    if (!await(file, false)) {
      throw new StoreFailure("store.cause.busy", "");
    }
  }

  /** Locks the file for reading until it is closed; false if a writer would not let go. */
  static boolean shared(RandomAccessFile file) {
    return await(file, true);
  }

  // Polls, because a window suspended with the lock held must not freeze the others.
  private static boolean await(RandomAccessFile file, boolean shared) {
    long start = System.nanoTime();
    try {
      while (file.getChannel().tryLock(POSITION, 1, shared) == null) {
        if (System.nanoTime() - start > PATIENCE.toNanos()) {
          return false;
        }
        LockSupport.parkNanos(PAUSE.toNanos());
      }
      return true;
    } catch (IOException noLocksOnThisFileSystem) {
      // Saving without a lock is better than never saving.
      return true;
    }
  }
}
