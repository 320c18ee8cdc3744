package io.github.movewright.replay;

import java.util.Objects;

/**
 * The controls of something that is being played back on a clock. A {@link Recorder} and a match
 * each return one. Any thread may use them, also from within a callback; an entry that the clock's
 * thread is already handing over still arrives.
 */
public final class Playback implements AutoCloseable {
  private static final int TOP_SPEED = 1000;

  // Keeps a sum such as ten tenths from falling just short of a whole tick.
  private static final double ROUNDING = 1e-9;

  private final Track track;
  private final double trackTicksPerClockTick;
  private volatile Subscription subscription = () -> {};
  private volatile double speed = 1;
  private volatile boolean paused;
  private volatile boolean closed;
  private double ticksOwed;

  /** What is played: entries along a time line, and a place among them. It must be thread-safe. */
  public interface Track {
    /** Returns how many of its ticks make a second at the original pace. */
    double ticksPerSecond();

    /** Returns the time of the current place. */
    long time();

    /** Returns the time at which the track ends. */
    long endTime();

    /** Hands over the next entry and returns true, if it is due at the current time. */
    boolean handOver();

    /** Moves one tick on and returns true, unless the track is at its end. */
    boolean tick();

    /** Jumps to a time from 0 to the end, without handing over what lies between. */
    void seek(long time);
  }

  private Playback(TickClock clock, Track track) {
    this.track = Objects.requireNonNull(track, "track");
    this.trackTicksPerClockTick = track.ticksPerSecond() / clock.ticksPerSecond();
  }

  /**
   * Plays a track of your own from where it is, starting with the clock's next tick. If the track
   * throws, the playback pauses and the clock's error handler is told.
   */
  public static Playback of(TickClock clock, Track track) {
    Playback playback = new Playback(clock, track);
    playback.subscription = clock.every(1, playback::onTick);
    return playback;
  }

  /** Returns the time that has been reached, in the ticks of what is played. */
  public long time() {
    return track.time();
  }

  /** Returns the time at which the playback ends. */
  public long endTime() {
    return track.endTime();
  }

  /** Holds the playback where it is. */
  public void pause() {
    paused = true;
  }

  /** Goes on after a pause. */
  public void resume() {
    paused = false;
  }

  /** Returns whether the playback is paused. */
  public boolean isPaused() {
    return paused;
  }

  /** Returns the speed, as a multiple of the original pace. */
  public double speed() {
    return speed;
  }

  /** Sets the speed, as a multiple of the original pace: above 0 and at most 1000. */
  public void setSpeed(double speed) {
    if (Double.isNaN(speed) || speed <= 0 || speed > TOP_SPEED) {
      throw new IllegalArgumentException(
          "the speed must be above 0 and at most " + TOP_SPEED + ", but is " + speed);
    }
    this.speed = speed;
  }

  /** Jumps forwards or backwards, paused or not. A time beyond either end means that end. */
  public void seek(long time) {
    if (!closed) {
      track.seek(Math.max(0, Math.min(time, track.endTime())));
    }
  }

  /** Returns whether the playback has been closed, by its user or by what it plays. */
  public boolean isClosed() {
    return closed;
  }

  /** Leaves the clock for good. The controls then do nothing. */
  @Override
  public void close() {
    closed = true;
    subscription.close();
  }

  private void onTick() {
    if (!isMoving()) {
      return;
    }
    ticksOwed += speed * trackTicksPerClockTick;
    long ticks = (long) (ticksOwed + ROUNDING);
    ticksOwed -= (double) ticks;
    try {
      play(ticks);
    } catch (RuntimeException | Error failure) {
      pause();
      throw failure;
    }
  }

  private void play(long ticks) {
    long left = ticks;
    while (isMoving()) {
      if (!track.handOver() && (left-- == 0 || !track.tick())) {
        return;
      }
    }
  }

  private boolean isMoving() {
    return !paused && !closed;
  }
}
