package io.github.movewright.replay.internal;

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
