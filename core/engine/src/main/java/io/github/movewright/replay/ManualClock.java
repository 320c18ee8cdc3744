package io.github.movewright.replay;

/** A clock that ticks only when told to: in a test, or from a program's own loop or timer. */
public final class ManualClock extends TickClock {
  private final Object ticking = new Object();

  ManualClock(double ticksPerSecond) {
    super(ticksPerSecond);
  }

  /**
   * Runs so many ticks, calling the subscribers on this thread.
   *
   * @throws IllegalStateException if the clock is closed, or the caller is one of its subscribers
   */
  public void advance(long ticks) {
    if (ticks < 0) {
      throw new IllegalArgumentException("a clock cannot go back, but got " + ticks + " ticks");
    }
    if (Thread.holdsLock(ticking)) {
      throw new IllegalStateException("a subscriber cannot advance the clock that is calling it");
    }
    requireOpen();
    synchronized (ticking) {
      for (long done = 0; done < ticks && !isClosed(); done++) {
        tick();
      }
    }
  }
}
