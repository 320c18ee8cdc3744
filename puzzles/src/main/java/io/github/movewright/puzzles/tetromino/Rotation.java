package io.github.movewright.puzzles.tetromino;

import java.util.Optional;
import java.util.function.Predicate;

/**
 * A rule for where a piece ends up when it is turned. This one tries a step to either side:
 *
 * <pre>{@code
 * Rotation nudge = (piece, turn, fits) ->
 *     Stream.of(0, 1, -1).map(dx -> piece.turned(turn).shifted(dx, 0)).filter(fits).findFirst();
 * }</pre>
 */
@FunctionalInterface
public interface Rotation {
  /** Returns the rule that turns a piece within its square or not at all. */
  static Rotation plain() {
    return StandardRotation.PLAIN;
  }

  /** Returns the Super Rotation System, which tries four wall kicks before it gives up. */
  static Rotation superRotationSystem() {
    return StandardRotation.SUPER_ROTATION_SYSTEM;
  }

  /**
   * Returns the turned piece, or nothing to refuse. The field refuses a result that does not fit.
   *
   * @param piece the piece before the turn
   * @param turn which way to turn it
   * @param fits whether the field has room for a piece in place of the one being turned
   */
  Optional<Piece> rotate(Piece piece, Turn turn, Predicate<Piece> fits);
}
