package io.github.movewright.player.cli;

import io.github.movewright.control.ErrorText;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** One limit on time for all the parts of a command, even those that take no limits themselves. */
final class Deadline {
  private static final int MILLIS_TO_STOP = 2000;

  private final long nanoTime;

  Deadline(Duration fromNow) {
    nanoTime = System.nanoTime() + fromNow.toNanos();
  }

  /** Returns what some work comes to, or interrupts it and returns nothing when the time is up. */
  <T> Optional<T> run(Callable<T> work) throws InterruptedException {
    FutureTask<T> task = new FutureTask<>(work);
    Thread thread = new Thread(task, "movewright-simulation");
    thread.setDaemon(true);
    thread.start();
    try {
      return Optional.of(task.get(nanoTime - System.nanoTime(), TimeUnit.NANOSECONDS));
    } catch (TimeoutException late) {
      thread.interrupt();
      thread.join(MILLIS_TO_STOP);
      return Optional.empty();
    } catch (ExecutionException wrapper) {
      Throwable fault = Objects.requireNonNull(wrapper.getCause());
      throw fault instanceof RuntimeException unchecked
          ? unchecked
          : new IllegalStateException(ErrorText.of(fault), fault);
    }
  }

  boolean hasPassed() {
    return System.nanoTime() - nanoTime >= 0;
  }
}
