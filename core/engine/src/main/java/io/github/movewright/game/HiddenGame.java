package io.github.movewright.game;

/**
 * A game in which a player does not know the whole state, as with a hand of cards. Opponents, hints
 * and screens are given only a player's {@link #view}. An event that would give something away is a
 * {@link SecretEvent}.
 *
 * <p>A view can leave a {@link Chance} as it is: no opponent draws from it, and it prints nothing
 * of its coming rolls.
 *
 * @param <S> a state
 * @param <M> a move
 */
public interface HiddenGame<S, M> extends Game<S, M> {
  /**
   * Returns the state as a player knows it, with all else blanked out. Two states that the player
   * cannot tell apart have equal views. The view of a finished game may show more.
   */
  S view(S state, int player);

  /**
   * Returns a whole state that has this view, with what is hidden drawn from the dice. Each such
   * state should be as likely as the player would think it. If it is this player's turn, the state
   * has the same legal moves as the real one.
   *
   * @param view what {@link #view} returned for this player, in a game that is not over
   */
  S sample(S view, int player, Dice dice);
}
