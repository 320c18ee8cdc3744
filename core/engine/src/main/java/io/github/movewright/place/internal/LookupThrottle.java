package io.github.movewright.place.internal;

/**
 * Weighs what the {@link SubproblemCache} saves against what it costs, for each number of items
 * placed. In some tight problems, such as queens, partial placements hardly ever recur, and looking
 * them up would take longer than the search.
 */
final class LookupThrottle {
  private static final int LOOKUPS_ON_TRUST = 2_048;

  private final long[] balance;

  LookupThrottle(int items) {
    balance = new long[items];
  }

  /** Pays for one lookup, or returns false if they no longer pay at this level. */
  boolean spend(int placed) {
    return balance[placed]-- > -LOOKUPS_ON_TRUST;
  }

  void earn(int placed, int stepsSaved) {
    balance[placed] += stepsSaved;
  }
}
