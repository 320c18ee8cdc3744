package io.github.movewright.design;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A puzzle that a {@link Generator} found, with its rating. Immutable.
 *
 * @param <G> the puzzle
 */
public final class Level<G> {
  private final G game;
  private final Rating rating;

  Level(G game, Rating rating) {
    this.game = game;
    this.rating = rating;
  }

  /** Returns the puzzle, as your function drew or changed it. */
  public G game() {
    return game;
  }

  /** Returns its rating. */
  public Rating rating() {
    return rating;
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Level<?> that && game.equals(that.game) && rating.equals(that.rating);
  }

  @Override
  public int hashCode() {
    return Objects.hash(game, rating);
  }

  @Override
  public String toString() {
    return game + " (" + rating + ")";
  }
}
