package io.github.movewright.game;

/**
 * A game that can put another {@link Chance} into a state. The library's opponents and hints play
 * fair without it. With it, code of your own can too: an adviser, an entrant of an arena, a screen
 * that shows a view and {@code Opponent.lookalike} get states whose generator is not the real one.
 *
 * @param <S> a state
 * @param <M> a move
 */
public interface ChanceGame<S, M> extends Game<S, M> {
  /** Returns the state with this generator in place of its own, and nothing else changed. */
  S withChance(S state, Chance chance);
}
