package io.github.movewright.path.internal.grid;

/**
 * The eight ways out of a cell, as small numbers. The straight ones come first, clockwise from the
 * top, and diagonal {@code 4 + n} lies clockwise of way {@code n}. A set of ways is a bit mask.
 */
public final class Ways {
  public static final int UP = 0;
  public static final int RIGHT = 1;
  public static final int DOWN = 2;
  public static final int LEFT = 3;
  public static final int STRAIGHT = 4;
  public static final int ALL = 8;
  public static final double DIAGONAL_LENGTH = Math.sqrt(2);

  private static final int[] DX = {0, 1, 0, -1, 1, 1, -1, -1};
  private static final int[] DY = {-1, 0, 1, 0, -1, 1, 1, -1};

  private Ways() {}

  /** Returns the change of column. */
  public static int dx(int way) {
    return DX[way];
  }

  /** Returns the change of row. */
  public static int dy(int way) {
    return DY[way];
  }

  /** Returns what a step adds to a {@link PackedCell}. */
  public static long shift(int way) {
    return PackedCell.of(DX[way], DY[way]);
  }

  /** Returns 1 for a straight way and √2 for a diagonal one. */
  public static double length(int way) {
    return isDiagonal(way) ? DIAGONAL_LENGTH : 1;
  }

  /** Returns whether a way changes both column and row. */
  public static boolean isDiagonal(int way) {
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

  /** Returns whether a set of ways holds one. */
  public static boolean has(int ways, int way) {
    return ((ways >> way) & 1) != 0;
  }

  /** Returns the ways that are legal among open neighbours, given that no corner may be cut. */
  static int legalAmong(int open) {
    int straight = open & 0x0F;
    int bothSides = straight & ((straight >> 1) | (straight << 3));
    return straight | (open & (bothSides << STRAIGHT));
  }
}
