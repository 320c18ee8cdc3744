package io.github.movewright.search.internal;

import java.util.function.Supplier;

/** Who does the jobs of a search. Only {@link ThreadWorkers} has threads, which a browser lacks. */
public interface Workers extends AutoCloseable {
  /** Returns workers who do a job only when its result is wanted, on the thread that wants it. */
  static Workers callerAlone() {
    return new Workers() {
      @Override
      public <T> Supplier<T> start(Supplier<T> job) {
        return job;
      }

      @Override
      public void close() {}
    };
  }

  /** Returns the way to a job's result, which waits for it and throws what the job threw. */
  <T> Supplier<T> start(Supplier<T> job);

  /** Drops the jobs that have not begun, interrupts the others, and waits until they have ended. */
  @Override
  void close();
}
