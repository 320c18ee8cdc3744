package io.github.movewright.game;

/**
 * A game whose moves roll dice or draw cards from a {@link Chance} in the state. Opponents and
 * hints replace that generator with their own, so they know the odds of a roll and never its
 * result.
 *
 * <p>The rules of a roll stay in {@link #play}, which is the only rule that may draw from it: what
 * {@link #moves} and {@link #status} say must not depend on the generator. {@link #start} may deal
 * from a seed of its own.
 *
 * <p>Where a game draws and is not one of these, opponents log a warning once, through {@code
 * java.util.logging} under {@code io.github.movewright.search}.
 *
 * @param <S> a state
 * @param <M> a move
 */
public interface ChanceGame<S, M> extends Game<S, M> {
  /** Returns the state with this generator in place of its own, and nothing else changed. */
  S withChance(S state, Chance chance);
}
