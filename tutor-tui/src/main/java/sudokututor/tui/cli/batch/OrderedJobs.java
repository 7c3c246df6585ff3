package sudokututor.tui.cli.batch;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;

/** Runs numbered jobs on several workers, a few ahead, and hands out their results in order. */
public final class OrderedJobs<T> implements AutoCloseable {
  private final ExecutorService workers;
  private final IntFunction<T> job;
  private final int ahead;
  private final Deque<CompletableFuture<T>> running = new ArrayDeque<>();
  private int started;

  public OrderedJobs(int threads, IntFunction<T> job) {
    this.workers = Executors.newFixedThreadPool(threads, Batch::daemon);
    this.job = job;
    this.ahead = 8 * threads;
  }

  /** The next result. No job is started beyond the number that are still wanted. */
  public T next(int stillWanted) {
    while (running.size() < Math.min(ahead, stillWanted)) {
      int number = started++;
      running.add(CompletableFuture.supplyAsync(() -> job.apply(number), workers));
    }
    return running.remove().join();
  }

  @Override
  public void close() {
    workers.shutdownNow();
  }
}
