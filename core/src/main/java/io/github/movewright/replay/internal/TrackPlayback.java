package io.github.movewright.replay.internal;

import io.github.movewright.replay.Playback;
import io.github.movewright.replay.Subscription;
import io.github.movewright.replay.TickClock;
import java.util.Objects;

/** Moves a {@link Track} along with a clock, at any speed. */
public final class TrackPlayback implements Playback {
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

  private TrackPlayback(TickClock clock, Track track) {
    this.track = Objects.requireNonNull(track, "track");
    this.trackTicksPerClockTick = track.ticksPerSecond() / clock.ticksPerSecond();
  }

  /**
   * Plays a track from where it is, starting with the clock's next tick. If the track throws, the
   * playback pauses and the clock's error handler is told.
   */
  public static Playback of(TickClock clock, Track track) {
    TrackPlayback playback = new TrackPlayback(clock, track);
    playback.subscription = clock.every(1, playback::onTick);
    return playback;
  }

  @Override
  public long time() {
    return track.time();
  }

  @Override
  public long endTime() {
    return track.endTime();
  }

  @Override
  public void pause() {
    paused = true;
  }

  @Override
  public void resume() {
    paused = false;
  }

  @Override
  public boolean isPaused() {
    return paused;
  }

  @Override
  public double speed() {
    return speed;
  }

  @Override
  public void setSpeed(double speed) {
    if (Double.isNaN(speed) || speed <= 0 || speed > TOP_SPEED) {
      throw new IllegalArgumentException(
          "the speed must be above 0 and at most " + TOP_SPEED + ", but is " + speed);
    }
    this.speed = speed;
  }

  @Override
  public void seek(long time) {
    if (!closed) {
      track.seek(Math.max(0, Math.min(time, track.endTime())));
    }
  }

  @Override
  public boolean isClosed() {
    return closed;
  }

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
