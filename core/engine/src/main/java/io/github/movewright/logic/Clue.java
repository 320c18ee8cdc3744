package io.github.movewright.logic;

import static java.util.Objects.requireNonNull;

/**
 * What a screen shows for a rule. Rules with equal clues are one clue, and stay or go together.
 *
 * @param at where it stands; this need not be a spot, and may be a wall or a cell past the edge
 * @param text what it reads, such as "3"
 * @param <S> a spot
 */
public record Clue<S>(S at, String text) {
  /** Checks that both parts are there. */
  public Clue {
    requireNonNull(at, "at");
    requireNonNull(text, "text");
  }
}
