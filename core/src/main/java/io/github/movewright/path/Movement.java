package io.github.movewright.path;

/** The steps that a route may take. */
public enum Movement {
  /** Up, right, down and left, each of length 1. */
  FOUR_WAY,
  /** Those, and diagonals of length √2. A diagonal needs both cells beside it open. */
  EIGHT_WAY
}
