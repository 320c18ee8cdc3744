package io.github.movewright.logic;

import java.util.List;
import java.util.Optional;

/**
 * One rule of a {@link LogicPuzzle}, as hints and screens refer to it.
 *
 * @param name what it says, in words for people
 * @param spots the spots that it is about
 * @param clue what a screen shows for it, if it is a clue
 * @param <S> a spot
 */
public record Rule<S>(String name, List<S> spots, Optional<Clue<S>> clue) {
  /** Keeps a copy of the spots. */
  public Rule {
    spots = List.copyOf(spots);
  }

  @Override
  public String toString() {
    return name;
  }
}
