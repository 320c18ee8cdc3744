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
  static final double DIAGONAL_LENGTH = Math.sqrt(2);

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

  /** Returns whether a way changes both column and row. */
  public static boolean isDiagonal(int way) {
    return way >= STRAIGHT;
  }

  /** Returns the straight way so many quarter turns clockwise. */
  static int turned(int way, int quarters) {
    return (way + quarters) & 3;
  }

  /** Returns the diagonal between two straight ways at a right angle. */
  public static int between(int one, int other) {
    return STRAIGHT + (turned(one, 1) == other ? one : other);
  }

  /** Returns the highest of a set of ways. */
  public static int highest(int ways) {
    return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(ways);
  }

  /** Returns whether a set of ways holds one. */
  public static boolean has(int ways, int way) {
    return ((ways >> way) & 1) != 0;
  }

  /** Returns the ways to open neighbours, if a diagonal needs so many open cells beside it. */
  static int legalAmong(int open, int openSides) {
    int straight = open & 0x0F;
    int clockwise = (straight >> 1) | (straight << 3);
    int passable = openSides == 2 ? straight & clockwise : straight | clockwise;
    return openSides == 0 ? open : straight | (open & (passable << STRAIGHT));
  }
}
