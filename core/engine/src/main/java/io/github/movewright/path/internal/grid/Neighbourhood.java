package io.github.movewright.path.internal.grid;

/** The cells that are one step away, and how long those steps are. */
public enum Neighbourhood {
  /** The four that share a side, so that going diagonally takes two steps. */
  FOUR(0x0F, 2),
  /** Those and the four that share a corner, at √2. */
  EIGHT(0xFF, Ways.DIAGONAL_LENGTH),
  /** The same eight, all at 1. */
  KING(0xFF, 1),
  /** The six of axial coordinates, whose diagonals are up to the right and down to the left. */
  HEX(0x5F, 1);

  /** The set of {@link Ways} that lead to them. */
  public final int ways;

  private final double diagonalLength;

  // Straight and diagonal, to be picked without a branch.
  @SuppressWarnings("ImmutableEnumChecker") // never written to
  private final double[] lengths;

  Neighbourhood(int ways, double diagonalLength) {
    this.ways = ways;
    this.diagonalLength = diagonalLength;
    lengths = new double[] {1, diagonalLength};
  }

  /** Returns whether some steps pass through the corner where four cells meet. */
  public boolean passesCorners() {
    return ways == 0xFF;
  }

  /** Returns the length of one step. */
  public double length(int way) {
    return lengths[way >> 2];
  }

  /** Returns the length of so many steps, of which some are diagonal. */
  public double length(long steps, long diagonals) {
    return steps - diagonals + diagonals * diagonalLength;
  }

  /** Returns the length of a shortest route across open ground. */
  public double distance(long dx, long dy) {
    long across = Math.abs(dx);
    long down = Math.abs(dy);
    long diagonals = this == HEX && (dx ^ dy) >= 0 ? 0 : Math.min(across, down);
    return length(across + down - diagonals, diagonals);
  }

  /** Returns the square of the distance as the crow flies, which on hexes is counted in steps. */
  public long squaredRange(long dx, long dy) {
    if (this == HEX) {
      long steps = (long) distance(dx, dy);
      return steps * steps;
    }
    return dx * dx + dy * dy;
  }
}
