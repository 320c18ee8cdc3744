package io.github.movewright.puzzles.inarow;

import io.github.movewright.game.Refusal;

/** Why a mark cannot be placed. */
public enum InARowRefusal implements Refusal {
  /** The cell holds a mark already. */
  TAKEN("that cell is taken"),
  /** The board has no such cell. */
  OFF_BOARD("that cell is off the board"),
  /** The game has been won or drawn. */
  GAME_OVER("the game is over");

  private final String reason;

  InARowRefusal(String reason) {
    this.reason = reason;
  }

  @Override
  public String reason() {
    return reason;
  }
}
