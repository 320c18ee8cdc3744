package io.github.movewright.game;

/**
 * A game that ends with a score for each player. Opponents and hints then play for the highest
 * score, and not merely to win.
 *
 * @param <S> a state
 * @param <M> a move
 */
public interface ScoredGame<S, M> extends Game<S, M> {
  /** Returns how many play, which a game with scores must state. It is at least 1. */
  @Override
  int players();

  /**
   * Returns what a finished game is worth to a player, numbered from 1. It is finite, and more is
   * better.
   */
  double score(S end, int player);
}
