package io.github.movewright.match.internal;

/**
 * How a {@link Timeline} plays its record again.
 *
 * @param <S> what is kept of each moment: a game's state, or a value beside it
 * @param <M> a move
 */
public interface Stepper<S, M> {
  /** Returns whether ticks change anything, and so have to be played. */
  boolean isRealTime();

  /** Returns what follows from a move that was accepted in this state before. */
  S afterMove(S state, M move);

  /** Returns what follows from a tick. */
  S afterTick(S state);

  /** Returns a number that changes if the value is changed in place, or 0 if nobody watches. */
  default int fingerprint(S state) {
    return 0;
  }
}
