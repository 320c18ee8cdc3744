package io.github.movewright.river;

/**
 * A bit for each packed state with the boat at one bank, which is quicker to ask than the rules and
 * the solver's table.
 */
final class Repeats {
  /** Remembers nothing. */
  static final Repeats NONE = new Repeats(0);

  private static final int WIDEST = 22;

  private final long[] met;

  private Repeats(int words) {
    met = new long[words];
  }

  static Repeats amongArrangementsOf(int bits) {
    return bits <= WIDEST ? new Repeats((1 << bits) / Long.SIZE + 1) : NONE;
  }

  boolean has(long state) {
    long arrangement = state >>> RiverPacking.BOAT_BITS;
    return met.length > 0 && (met[(int) (arrangement >>> 6)] & (1L << arrangement)) != 0;
  }

  void add(long state) {
    long arrangement = state >>> RiverPacking.BOAT_BITS;
    if (met.length > 0) {
      met[(int) (arrangement >>> 6)] |= 1L << arrangement;
    }
  }
}
