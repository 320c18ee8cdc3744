package io.github.movewright.match;

import io.github.movewright.game.Game;
import io.github.movewright.game.NotatedGame;
import io.github.movewright.match.internal.file.PlainNotation;
import io.github.movewright.match.internal.file.StateDigest;
import io.github.movewright.match.internal.file.Unordered;

/**
 * The texts by which a saved match knows the moves of any game. They are its notation if it is a
 * {@link NotatedGame}, and else each move's {@code toString()}, with the items of a set in any
 * order. Legal moves that read the same are told apart by the states that they lead to.
 *
 * @param <S> a state
 * @param <M> a move
 */
public final class MoveTexts<S, M> {
  private final Game<S, M> game;

  private MoveTexts(Game<S, M> game) {
    this.game = game;
  }

  /** Returns the texts of a game's moves. */
  public static <S, M> MoveTexts<S, M> of(Game<S, M> game) {
    return new MoveTexts<>(game);
  }

  /**
   * Returns a text by which to know any value, which is its {@code toString()} unless it may hold a
   * set or a map. It does not depend on their order.
   */
  public static String keyOf(Object value) {
    return Unordered.textOf(value);
  }

  /**
   * Returns the text of a move that is legal in a state.
   *
   * @throws IllegalArgumentException if the game has no notation and does not list the move
   */
  public String format(S state, M move) {
    return game instanceof NotatedGame<S, M> notated
        ? notated.format(move)
        : new PlainNotation<>(game).format(state, move);
  }

  /**
   * Returns a short text for a game's first state that is the same in every run, whatever order its
   * sets and maps are in. It sees into records, collections and grids, but no other class.
   */
  public String digestOfStart(S start) {
    return StateDigest.ofStart(game, start);
  }

  /**
   * Returns the move that a text stands for in a state.
   *
   * @throws IllegalArgumentException saying why, if it stands for none
   */
  public M parse(S state, String text) {
    return game instanceof NotatedGame<S, M> notated
        ? notated.parse(text)
        : new PlainNotation<>(game).parse(state, text);
  }
}
