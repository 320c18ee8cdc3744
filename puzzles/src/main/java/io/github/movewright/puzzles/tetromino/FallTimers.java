package io.github.movewright.puzzles.tetromino;

import java.util.stream.IntStream;

/**
 * The clocks of the falling piece: gravity and the lock delay. Saved games depend on every number.
 *
 * @param progress how far it is on its way to the next row, in 65,536ths
 * @param waited ticks of the lock delay that have passed; 0 if the delay is not running
 * @param restarts how often a move has restarted the delay since the piece was last at a new low
 * @param lowest the lowest row that the piece has reached
 */
record FallTimers(int progress, int waited, int restarts, int lowest) {
  static final int TICKS_PER_SECOND = 60;
  static final int FASTEST_LEVEL = 20;

  private static final int ROW = 1 << 16;
  private static final int LOCK_DELAY = TICKS_PER_SECOND / 2;
  private static final int MOST_RESTARTS = 15;
  private static final int[] SPEEDS =
      IntStream.range(0, FASTEST_LEVEL).map(FallTimers::speed).toArray();

  static final FallTimers START = new FallTimers(0, 0, 0, 0);

  /** Returns how many rows gravity pulls in the next tick. */
  int rowsDue(int level) {
    return pulled(level) / ROW;
  }

  /** Returns the clocks after a tick that left the piece's bottom in a row, resting or not. */
  FallTimers ticked(int level, int bottom, boolean resting) {
    FallTimers now = reaching(bottom);
    // Once started, the delay runs in the air too, or kicking a piece upwards would stall it.
    int ticks = resting || now.waited > 0 ? Math.min(LOCK_DELAY, now.waited + 1) : 0;
    return new FallTimers(resting ? 0 : pulled(level) % ROW, ticks, now.restarts, now.lowest);
  }

  /** Returns the clocks after a shift or a turn. */
  FallTimers steered(int bottom) {
    boolean restart = waited > 0 && restarts < MOST_RESTARTS;
    return (restart ? new FallTimers(progress, 0, restarts + 1, lowest) : this).reaching(bottom);
  }

  /** Returns the clocks after a soft drop, which takes the place of gravity's next step. */
  FallTimers lowered(int bottom) {
    return new FallTimers(0, waited, restarts, lowest).reaching(bottom);
  }

  boolean isDueToLock() {
    return waited == LOCK_DELAY;
  }

  private FallTimers reaching(int bottom) {
    return bottom > lowest ? new FallTimers(progress, 0, 0, bottom) : this;
  }

  private int pulled(int level) {
    return progress + SPEEDS[Math.min(level, FASTEST_LEVEL) - 1];
  }

  // The customary curve. StrictMath gives the same bits on every JVM.
  private static int speed(int levelsGained) {
    double secondsPerRow = StrictMath.pow(0.8 - 0.007 * levelsGained, levelsGained);
    return (int) Math.ceil(ROW / (TICKS_PER_SECOND * secondsPerRow));
  }
}
