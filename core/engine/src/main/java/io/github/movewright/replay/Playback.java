package io.github.movewright.replay;

/**
 * The controls of something that is being played back on a clock. A {@link Recorder} and a match
 * each return one. Any thread may use them, also from within a callback; an entry that the clock's
 * thread is already handing over still arrives.
 *
 * <p>Only the library implements this interface, and a later release may add methods to it.
 */
public interface Playback extends AutoCloseable {
  /** Returns the time that has been reached, in the ticks of what is played. */
  long time();

  /** Returns the time at which the playback ends. */
  long endTime();

  /** Holds the playback where it is. */
  void pause();

  /** Goes on after a pause. */
  void resume();

  /** Returns whether the playback is paused. */
  boolean isPaused();

  /** Returns the speed, as a multiple of the original pace. */
  double speed();

  /** Sets the speed, as a multiple of the original pace: above 0 and at most 1000. */
  void setSpeed(double speed);

  /**
   * Jumps forwards or backwards, paused or not. A time beyond either end means that end. A recorder
   * still hands over the entries with that stamp. A match shows the state after them, except that 0
   * is its very start.
   */
  void seek(long time);

  /** Returns whether the playback has been closed, by its user or by what it plays. */
  boolean isClosed();

  /** Leaves the clock for good. The controls then do nothing. */
  @Override
  void close();
}
