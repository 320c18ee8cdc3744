package io.github.movewright.game;

/**
 * Why a move was refused. People read the {@link #reason}; programs match on the value, which is a
 * game's own enum constant or record.
 */
public interface Refusal {
  /** Returns the cause, in words for a player. */
  String reason();
}
