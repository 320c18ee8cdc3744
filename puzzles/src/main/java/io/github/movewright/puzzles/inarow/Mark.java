package io.github.movewright.puzzles.inarow;

/** What a cell of a {@link Board} holds. */
public enum Mark {
  /** Nothing yet. */
  EMPTY,
  /** The mark of player 1. */
  X,
  /** The mark of player 2. */
  O
}
