package io.github.movewright.design;

/**
 * A puzzle that a {@link Generator} found, with its rating.
 *
 * @param game the puzzle, as your function drew or changed it
 * @param <G> the puzzle
 */
public record Level<G>(G game, Rating rating) {
  @Override
  public String toString() {
    return game + " (" + rating + ")";
  }
}
