package sudokututor.tui.cli.batch;

import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import sudokututor.core.format.Reading;

/** Readings that can tell beforehand whether there is only one of them. */
public final class Lookahead implements Iterator<Reading> {
  /** A pipe that stays open this long after its first puzzle is taken to have more to come. */
  private static final long PATIENCE_MILLIS = 300;

  private final Iterator<Reading> source;
  private @Nullable Reading first;
  private @Nullable CompletableFuture<Boolean> hasSecond;

  public Lookahead(Iterator<Reading> source) {
    this.source = source;
  }

  /** To be asked once, before any reading is taken. */
  public boolean holdsOnlyOne() {
    try {
      first = source.next();
      hasSecond =
          CompletableFuture.supplyAsync(source::hasNext, work -> Batch.daemon(work).start());
      return !hasSecond
          .copy()
          .completeOnTimeout(true, PATIENCE_MILLIS, TimeUnit.MILLISECONDS)
          .join();
    } catch (UncheckedIOException | CompletionException e) {
      throw PuzzleInput.unreadable(e);
    }
  }

  @Override
  public boolean hasNext() {
    if (first != null) {
      return true;
    }
    return (hasSecond == null || hasSecond.join()) && source.hasNext();
  }

  @Override
  public Reading next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    Reading next = first == null ? source.next() : first;
    first = null;
    return next;
  }
}
