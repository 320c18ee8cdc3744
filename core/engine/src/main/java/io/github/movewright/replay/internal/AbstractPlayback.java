package io.github.movewright.replay.internal;

/**
 * The controls that the recorder's and the match's playbacks share: it moves along a time line with
 * a clock, at any speed. A subclass says what lies on the line, and must be thread-safe.
 */
public abstract class AbstractPlayback {
  private static final int TOP_SPEED = 1000;

  // Keeps a sum such as ten tenths from falling just short of a whole tick.
  private static final double ROUNDING = 1e-9;

  private final double ticksPerClockTick;
  private volatile Runnable leaveClock = () -> {};
  private volatile double speed = 1;
  private volatile boolean paused;
  private volatile boolean closed;
  private double ticksOwed;

  /** Takes how many of its own ticks pass in one of the clock's, at the original pace. */
  protected AbstractPlayback(double ticksPerClockTick) {
    this.ticksPerClockTick = ticksPerClockTick;
  }

  /** Returns the time at which the playback ends. */
  public abstract long endTime();

  /** Holds the playback where it is. */
  public final void pause() {
    paused = true;
  }

  /** Goes on after a pause. */
  public final void resume() {
    paused = false;
  }

  /** Returns whether the playback is paused. */
  public final boolean isPaused() {
    return paused;
  }

  /** Returns the speed, as a multiple of the original pace. */
  public final double speed() {
    return speed;
  }

  /** Sets the speed, as a multiple of the original pace. */
  public final void setSpeed(double speed) {
    if (Double.isNaN(speed) || speed <= 0 || speed > TOP_SPEED) {
      throw new IllegalArgumentException(
          "the speed must be above 0 and at most " + TOP_SPEED + ", but is " + speed);
    }
    this.speed = speed;
  }

  /** Jumps to a time, or to the nearer end. */
  public final void seek(long time) {
    if (!closed) {
      jumpTo(Math.max(0, Math.min(time, endTime())));
    }
  }

  /** Returns whether the playback has been closed. */
  public final boolean isClosed() {
    return closed;
  }

  /** Leaves the clock for good. */
  public final void close() {
    closed = true;
    leaveClock.run();
  }

  /** Takes the way to leave the clock that calls {@link #onClockTick}. */
  public final void onClose(Runnable leaveClock) {
    this.leaveClock = leaveClock;
  }

  /** Plays what has come due. If that throws, the playback pauses. */
  public final void onClockTick() {
    if (!isMoving()) {
      return;
    }
    ticksOwed += speed * ticksPerClockTick;
    long ticks = (long) (ticksOwed + ROUNDING);
    ticksOwed -= (double) ticks;
    try {
      play(ticks);
    } catch (RuntimeException | Error failure) {
      pause();
      throw failure;
    }
  }

  /** Hands over the next entry and returns true, if it is due at the current time. */
  protected abstract boolean handOver();

  /** Moves one tick on and returns true, unless the end is reached. */
  protected abstract boolean tick();

  /** Jumps to a time from 0 to the end, without handing over what lies between. */
  protected abstract void jumpTo(long time);

  private void play(long ticks) {
    long left = ticks;
    while (isMoving()) {
      if (!handOver() && (left-- == 0 || !tick())) {
        return;
      }
    }
  }

  private boolean isMoving() {
    return !paused && !closed;
  }
}
