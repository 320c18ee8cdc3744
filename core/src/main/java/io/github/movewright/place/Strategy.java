package io.github.movewright.place;

/** Decides the order of a {@link Walk}. Every order reaches the same placements. */
interface Strategy {
  /**
   * Gives a fork its ways.
   *
   * @param survey of the board at that fork, which is no dead end
   */
  void choose(Survey survey, Fork fork);
}
