package io.github.movewright.game;

import java.util.Optional;

/**
 * A puzzle whose states may fit a {@code long}, which lets the solver work in primitive tables.
 *
 * @param <S> a state
 * @param <M> a move
 */
public interface PackedGame<S, M> extends Game<S, M> {
  /**
   * Returns the packed form, or nothing if this game's states are too large for one. Each search
   * asks once and uses the result on one thread, so a new packing may keep caches. For an estimate
   * on packed states, every packing must give a state the same number.
   */
  Optional<Packing<S, M>> packing();
}
