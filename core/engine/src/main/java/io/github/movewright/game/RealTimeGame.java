package io.github.movewright.game;

/**
 * A game in which things happen while nobody moves. A match runs the ticks that are due before a
 * move with the same stamp, so the stamped moves alone fix the whole game.
 *
 * @param <S> a state
 * @param <M> a move
 */
public interface RealTimeGame<S, M> extends Game<S, M> {
  /** Returns how many ticks make a second at the normal pace; at least 1. */
  int ticksPerSecond();

  /** Returns the state one tick later. A finished game stays as it is, with no events. */
  Step.Accepted<S> tick(S state);

  /** Returns 1, since a match takes all its moves from one player. */
  @Override
  default int players() {
    return 1;
  }
}
