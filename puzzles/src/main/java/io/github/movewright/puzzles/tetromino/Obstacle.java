package io.github.movewright.puzzles.tetromino;

import io.github.movewright.game.Refusal;

/** Why a field has no room for a piece where it was asked to go. */
public enum Obstacle implements Refusal {
  /** A wall, the floor or the ceiling. */
  EDGE("the piece would leave the field"),
  /** A cell that has settled. */
  SETTLED_CELL("a settled cell is in the way"),
  /** Another piece that is still live. */
  LIVE_PIECE("another live piece is in the way"),
  /** The rotation rule found no place for the turned piece. */
  NO_ROOM_TO_TURN("there is no room to turn"),
  /** A new piece is wider or higher than the whole field. */
  FIELD_TOO_SMALL("the field is too small for the piece");

  private final String reason;

  Obstacle(String reason) {
    this.reason = reason;
  }

  @Override
  public String reason() {
    return reason;
  }
}
