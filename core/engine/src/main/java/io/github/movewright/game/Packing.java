package io.github.movewright.game;

import java.util.function.ObjLongConsumer;

/**
 * A game's rules again, on states packed into a {@code long}. It must agree with the plain rules,
 * which the laws check.
 *
 * @param <S> a state
 * @param <M> a move
 */
public interface Packing<S, M> {
  /** Returns a state's packed form. Any value will do, as long as unequal states differ. */
  long pack(S state);

  /** Returns the state that was packed. */
  S unpack(long state);

  /** Hands over each legal move with the state it leads to, in the order of {@link Game#moves}. */
  void successors(long state, ObjLongConsumer<M> next);

  /** Returns whether a state is solved. */
  boolean isSolved(long state);
}
