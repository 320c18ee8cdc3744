package io.github.movewright.place;

/** Decides the order of a {@link Walk}. Every order reaches the same placements. */
interface Strategy {
  /**
   * Fills in the option of a fork, and which way to go first.
   *
   * @param survey of the board at that fork, which is no dead end
   */
  void choose(Survey survey, Fork fork);
}
