package io.github.movewright.puzzles.tetromino;

import io.github.movewright.grid.Direction;
import java.util.Optional;
import java.util.function.Predicate;

/** The two rules that come with the library. */
enum StandardRotation implements Rotation {
  PLAIN,
  SUPER_ROTATION_SYSTEM;

  // The kicks of a clockwise turn from facing up, right, down and left, as pairs of dx and dy.
  // Published tables have y pointing up; here it points down, as on every grid.
  private static final int[][] KICKS_OF_I = {
    {-2, 0, 1, 0, -2, 1, 1, -2},
    {-1, 0, 2, 0, -1, -2, 2, 1},
    {2, 0, -1, 0, 2, -1, -1, 2},
    {1, 0, -2, 0, 1, 2, -2, -1},
  };
  private static final int[][] KICKS_OF_OTHERS = {
    {-1, 0, -1, -1, 0, 2, -1, 2},
    {1, 0, 1, 1, 0, -2, 1, -2},
    {1, 0, 1, -1, 0, 2, 1, 2},
    {-1, 0, -1, 1, 0, -2, -1, -2},
  };

  @Override
  public Optional<Piece> rotate(Piece piece, Turn turn, Predicate<Piece> fits) {
    Piece turned = piece.turned(turn);
    if (fits.test(turned)) {
      return Optional.of(turned);
    }
    if (this == PLAIN || piece.kind() == Kind.O) {
      return Optional.empty();
    }
    // An anticlockwise turn has the kicks of the turn that it undoes, reversed.
    int sign = turn == Turn.CLOCKWISE ? 1 : -1;
    int[] kicks = clockwiseKicks(piece.kind(), sign > 0 ? piece.facing() : turned.facing());
    for (int at = 0; at < kicks.length; at += 2) {
      Piece kicked = turned.shifted(sign * kicks[at], sign * kicks[at + 1]);
      if (fits.test(kicked)) {
        return Optional.of(kicked);
      }
    }
    return Optional.empty();
  }

  @SuppressWarnings("EnumOrdinal") // directions are documented to run clockwise from the top
  private static int[] clockwiseKicks(Kind kind, Direction from) {
    return (kind == Kind.I ? KICKS_OF_I : KICKS_OF_OTHERS)[from.ordinal()];
  }
}
