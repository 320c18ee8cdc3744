package io.github.movewright.view;

import io.github.movewright.search.Answer;

/**
 * Gives hints, and plays for the computer. It is asked on a thread of its own, one question at a
 * time, and that thread is interrupted when the answer is no longer wanted.
 *
 * @param <S> a state
 * @param <M> a move
 */
@FunctionalInterface
public interface Adviser<S, M> {
  /**
   * Returns the next move in a game that is not over. In a real-time game, any answer but a found
   * one means "wait a tick".
   */
  Answer<Advice<M>> advise(S state);

  /**
   * Returns the next move, and takes any chance that it needs from the seed. Front ends ask this,
   * with a seed that comes from the match, so the computer differs from game to game and is the
   * same in a replay. Unless you override it, it ignores the seed.
   */
  default Answer<Advice<M>> advise(S state, long seed) {
    return advise(state);
  }

  /**
   * Returns this adviser thinking on so many threads, of which the caller's is one. The window and
   * the terminal offer all cores, and a web page never calls this. Unless you override it, it
   * returns this adviser.
   */
  default Adviser<S, M> withThreads(int threads) {
    return this;
  }
}
