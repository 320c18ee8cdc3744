package io.github.movewright.path;

/**
 * The eight ways out of a cell, as small numbers. The straight ones come first, clockwise from the
 * top, and diagonal {@code 4 + n} lies clockwise of way {@code n}. A set of ways is a bit mask.
 */
final class Ways {
  static final int UP = 0;
  static final int RIGHT = 1;
  static final int DOWN = 2;
  static final int LEFT = 3;
  static final int STRAIGHT = 4;
  static final int ALL = 8;
  static final double DIAGONAL_LENGTH = Math.sqrt(2);

  private static final int[] DX = {0, 1, 0, -1, 1, 1, -1, -1};
  private static final int[] DY = {-1, 0, 1, 0, -1, 1, 1, -1};

  private Ways() {}

  static int dx(int way) {
    return DX[way];
  }

  static int dy(int way) {
    return DY[way];
  }

  /** Returns what a step adds to a {@link Point}. */
  static long shift(int way) {
    return Point.of(DX[way], DY[way]);
  }

  static double length(int way) {
    return isDiagonal(way) ? DIAGONAL_LENGTH : 1;
  }

  static boolean isDiagonal(int way) {
    return way >= STRAIGHT;
  }

  /** Returns the straight way so many quarter turns clockwise. */
  static int turned(int way, int quarters) {
    return (way + quarters) & 3;
  }

  /** Returns the diagonal between two straight ways at a right angle. */
  static int between(int one, int other) {
    return STRAIGHT + (turned(one, 1) == other ? one : other);
  }

  static boolean has(int ways, int way) {
    return ((ways >> way) & 1) != 0;
  }

  static int allowedBy(Movement movement) {
    return movement == Movement.FOUR_WAY ? 0x0F : 0xFF;
  }

  /** Returns the ways that are legal among open neighbours, given that no corner may be cut. */
  static int legalAmong(int open) {
    int straight = open & 0x0F;
    int bothSides = straight & ((straight >> 1) | (straight << 3));
    return straight | (open & (bothSides << STRAIGHT));
  }
}
