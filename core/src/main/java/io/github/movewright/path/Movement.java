package io.github.movewright.path;

import io.github.movewright.path.internal.grid.Neighbourhood;

/** The steps that a route may take. */
public enum Movement {
  /** Up, right, down and left, each of length 1. */
  FOUR_WAY(Neighbourhood.FOUR),
  /** Those, and diagonals of length √2. A diagonal needs both cells beside it open. */
  EIGHT_WAY(Neighbourhood.EIGHT);

  final Neighbourhood neighbours;

  Movement(Neighbourhood neighbours) {
    this.neighbours = neighbours;
  }
}
