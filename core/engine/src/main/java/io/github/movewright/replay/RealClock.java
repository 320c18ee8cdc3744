package io.github.movewright.replay;

import java.util.concurrent.locks.LockSupport;

/** The clock with a thread. Every tick is timed from the start, so delays do not add up. */
final class RealClock extends TickClock {
  /** The passing of time, which tests replace. */
  interface Time {
    long nanos();

    /** Waits about this long, or less. */
    void pass(long nanos);
  }

  static final Time SYSTEM_TIME =
      new Time() {
        @Override
        public long nanos() {
          return System.nanoTime();
        }

        @Override
        public void pass(long nanos) {
          LockSupport.parkNanos(nanos);
        }
      };

  private final Time time;
  private final Thread thread = new Thread(this::run, "movewright-clock");

  private RealClock(double ticksPerSecond, Time time) {
    super(ticksPerSecond);
    this.time = time;
  }

  static RealClock start(double ticksPerSecond, Time time) {
    RealClock clock = new RealClock(ticksPerSecond, time);
    clock.thread.setDaemon(true);
    clock.thread.start();
    return clock;
  }

  @Override
  public void close() {
    super.close();
    LockSupport.unpark(thread);
    boolean interrupted = false;
    while (thread.isAlive() && !thread.equals(Thread.currentThread())) {
      try {
        thread.join();
      } catch (InterruptedException interruption) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
  }

  private void run() {
    long began = time.nanos();
    while (!isClosed()) {
      // A subscriber may have left the flag set, and then parking would not wait.
      Thread.interrupted();
      long wait = (long) ((now() + 1) * 1e9 / ticksPerSecond()) - (time.nanos() - began);
      if (wait > 0) {
        time.pass(wait);
      } else {
        tick();
      }
    }
  }
}
