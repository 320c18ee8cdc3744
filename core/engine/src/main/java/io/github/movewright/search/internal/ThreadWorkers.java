package io.github.movewright.search.internal;

import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Does jobs on a pool of threads. The caller is one of them: it takes jobs while it waits, which
 * spares it a sleep and a wake-up for each of thousands of short ones.
 */
public final class ThreadWorkers implements Workers {
  private static final long MILLIS_BETWEEN_LOOKS = 1;

  private final BlockingQueue<Runnable> jobs = new LinkedBlockingQueue<>();
  private final ThreadPoolExecutor pool;
  private final BooleanSupplier mayWait;

  /** Takes the number of threads besides the caller's. */
  public ThreadWorkers(int helpers) {
    this(helpers, () -> true);
  }

  /** Takes also the test of whether the caller may go on waiting for a result. */
  public ThreadWorkers(int helpers, BooleanSupplier mayWait) {
    this.mayWait = mayWait;
    pool =
        new ThreadPoolExecutor(helpers, helpers, 0, TimeUnit.SECONDS, jobs, ThreadWorkers::daemon);
  }

  @Override
  public <T> Supplier<T> start(Supplier<T> job) {
    FutureTask<T> task = new FutureTask<>(job::get);
    pool.execute(task);
    return () -> resultOf(task);
  }

  @Override
  public void close() {
    pool.shutdownNow();
    boolean interrupted = false;
    while (!pool.isTerminated()) {
      try {
        pool.awaitTermination(1, TimeUnit.DAYS);
      } catch (InterruptedException notYet) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private <T> T resultOf(FutureTask<T> task) {
    BooleanSupplier mayGoOn = EnclosingLimit.current();
    while (!Thread.currentThread().isInterrupted()
        && mayGoOn.getAsBoolean()
        && mayWait.getAsBoolean()) {
      Runnable other = task.isDone() ? null : jobs.poll();
      if (other != null) {
        other.run();
        continue;
      }
      try {
        return task.get(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException notYet) {
        // Look at the limits again.
      } catch (InterruptedException interrupted) {
        Thread.currentThread().interrupt();
      } catch (ExecutionException failed) {
        if (failed.getCause() instanceof Error error) {
          throw error;
        }
        throw (RuntimeException) Objects.requireNonNull(failed.getCause());
      }
    }
    throw new CancellationException("the search was stopped");
  }

  private static Thread daemon(Runnable work) {
    Thread thread = new Thread(work, "movewright-search");
    thread.setDaemon(true);
    return thread;
  }
}
