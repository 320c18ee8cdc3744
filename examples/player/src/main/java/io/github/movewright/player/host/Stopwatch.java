package io.github.movewright.player.host;

/** Hands out real time in whole milliseconds, losing none to rounding. */
public final class Stopwatch {
  private long counted = System.nanoTime();

  /** Returns the milliseconds since the last call. */
  public long lap() {
    long millis = (System.nanoTime() - counted) / 1_000_000;
    counted += millis * 1_000_000;
    return millis;
  }
}
