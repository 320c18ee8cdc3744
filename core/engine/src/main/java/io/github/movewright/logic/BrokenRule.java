package io.github.movewright.logic;

import java.util.List;

/**
 * A rule that a player's entries break, whatever the other spots take.
 *
 * @param spots the entries and givens to blame, such as the two equal digits of a row
 * @param <S> a spot
 */
public record BrokenRule<S>(Rule<S> rule, List<S> spots) {
  /** Keeps a copy of the spots. */
  public BrokenRule {
    spots = List.copyOf(spots);
  }
}
