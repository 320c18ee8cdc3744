package io.github.movewright.puzzles.tetromino;

/** The two ways to turn a piece by a quarter. */
public enum Turn {
  /** From facing up to facing right. */
  CLOCKWISE,
  /** From facing up to facing left. */
  ANTICLOCKWISE
}
