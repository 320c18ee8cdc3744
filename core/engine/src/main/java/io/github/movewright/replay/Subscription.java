package io.github.movewright.replay;

/** A place among those whom a clock or a match calls. */
public interface Subscription extends AutoCloseable {
  /**
   * Leaves, from any thread and also from within a call. A call that another thread has begun is
   * not waited for. Closing again does nothing.
   */
  @Override
  void close();
}
