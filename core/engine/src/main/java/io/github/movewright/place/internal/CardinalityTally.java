package io.github.movewright.place.internal;

import java.util.Arrays;

/** How many items a placement in the making has in each region of a constraint. */
final class CardinalityTally {
  final CardinalityConstraint constraint;
  private final int[] placed;
  private int itemsLeft;

  /** The items that regions below their least still need, in all. */
  private long needed;

  private CardinalityTally(CardinalityConstraint constraint) {
    this.constraint = constraint;
    placed = new int[constraint.regions.size()];
    clear();
  }

  /** Returns an empty tally for each constraint. */
  static CardinalityTally[] allOf(Domains domains) {
    CardinalityTally[] tallies = new CardinalityTally[domains.cardinalities.size()];
    Arrays.setAll(tallies, index -> new CardinalityTally(domains.cardinalities.get(index)));
    return tallies;
  }

  void clear() {
    Arrays.fill(placed, 0);
    itemsLeft = constraint.items;
    needed = constraint.regions.stream().mapToLong(region -> region.least).sum();
  }

  /** Counts an item in, with a change of 1, or out again, with -1. */
  void count(int kind, int spot, int change) {
    if (constraint.kinds.get(kind)) {
      int region = constraint.regionOf[spot];
      needed -= needOf(region);
      placed[region] += change;
      itemsLeft -= change;
      needed += needOf(region);
    }
  }

  /**
   * Returns whether an item leaves the bounds within reach. A no holds until one is counted out.
   */
  boolean admits(int kind, int spot) {
    int region = constraint.regionOf[spot];
    return !constraint.kinds.get(kind)
        || (roomIn(region) > 0 && (needOf(region) > 0 || needed < itemsLeft));
  }

  int itemsLeft() {
    return itemsLeft;
  }

  /** Returns how many more items a region must get. */
  int needOf(int region) {
    return Math.max(0, constraint.regions.get(region).least - placed[region]);
  }

  /** Returns how many more items a region may get. */
  int roomIn(int region) {
    return Math.min(itemsLeft, constraint.regions.get(region).most - placed[region]);
  }
}
