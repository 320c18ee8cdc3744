package io.github.movewright.game;

/**
 * A game whose saves are short and lasting: it has a name, settings from which it can be made
 * again, and a text for each move. Any other game is saved by its moves' {@code toString()}.
 *
 * @param <S> a state
 * @param <M> a move
 */
public interface NotatedGame<S, M> extends Game<S, M> {
  /** Returns the name by which a file finds this game, such as {@code five-in-a-row}. */
  String id();

  /** Returns the version of the rules, from 1. Raise it when saved moves would play differently. */
  default int rulesVersion() {
    return 1;
  }

  /**
   * Returns all that tells this game from others with its id: sizes, the {@code seed}, and a
   * generated start in full, so that a better generator never changes a saved game.
   */
  default Settings settings() {
    return Settings.empty();
  }

  /** Returns the text of a move, which {@link #parse} turns back into an equal move. */
  String format(M move);

  /**
   * Returns the move that a text stands for, legal or not.
   *
   * @throws IllegalArgumentException saying what was expected, if the text is no move
   */
  M parse(String text);
}
