package io.github.movewright.game;

/**
 * The {@link Packing} of a {@link CostedGame} that prices moves too, so that the solver need not
 * unpack a state to learn their costs.
 *
 * @param <S> a state
 * @param <M> a move
 */
public interface CostedPacking<S, M> extends Packing<S, M> {
  /** Returns what {@link CostedGame#cost} returns for the unpacked state. */
  long packedCost(long state, M move);
}
