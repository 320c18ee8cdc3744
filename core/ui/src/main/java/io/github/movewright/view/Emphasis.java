package io.github.movewright.view;

/**
 * What is special about a tile. Front ends show each by shape or weight, not by colour alone. Plain
 * text has no weight: it marks a conflict as {@code !5!} and a winning tile as {@code *X*}, except
 * in a field, and writes a dimmed block or a ghost of one as {@code ░}.
 */
public enum Emphasis {
  /** Remembered or out of play: faint, and hatched if it is a block. */
  DIMMED,
  /** Part of the puzzle as it was set: bold, on a shaded ground. */
  GIVEN,
  /** Breaks a rule: marked with an exclamation mark. */
  CONFLICT,
  /** Part of what won the game: ringed or starred. */
  WINNING,
  /** Where something would be: only its outline. */
  GHOST,
  /** Where something has been: small and faint. */
  TRAIL,
  /** What a hint is about: in a thick green frame, and {@code ?5?} in text. */
  HINTED,
  /** What a hint rests on: in a thin green frame, and {@code (5)} in text. */
  REASON,
  /** Where a hint asks the player to look, such as a row: tinted green. */
  CONTEXT,
  /** Picked for a move: tinted and framed in blue, and {@code <5>} in text. */
  PICKED,
  /** What may be picked next: a blue dot or ring, and {@code +5+} in text. */
  TARGET
}
