package io.github.movewright.game;

/**
 * An event of a {@link HiddenGame} that not all players may know of, such as the card that one has
 * drawn. A screen gets it only if its viewer knows it, and it sounds a tone only if all the people
 * at that screen do. Any other event is known to everyone.
 *
 * <p>Only screens and tones are kept from it. {@link Step#events()} and a match's listeners get
 * every event, and a saved game holds the moves that lead to it.
 */
public interface SecretEvent extends Event {
  /** Returns whether a player, numbered from 1, knows that this has happened. */
  boolean isKnownTo(int player);
}
