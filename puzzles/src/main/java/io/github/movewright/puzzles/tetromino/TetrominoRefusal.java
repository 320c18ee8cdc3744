package io.github.movewright.puzzles.tetromino;

import io.github.movewright.game.Refusal;

/** Why the game refused a move, when it was not for an {@link Obstacle}. */
public enum TetrominoRefusal implements Refusal {
  /** A piece has been put aside since the last one settled. */
  HELD_ALREADY("hold again once this piece has settled"),
  /** A new piece had no room. */
  GAME_OVER("the game is over");

  private final String reason;

  TetrominoRefusal(String reason) {
    this.reason = reason;
  }

  @Override
  public String reason() {
    return reason;
  }
}
