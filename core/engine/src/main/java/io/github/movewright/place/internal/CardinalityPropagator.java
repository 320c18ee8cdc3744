package io.github.movewright.place.internal;

import java.util.BitSet;

/** Holds a partial placement to the counting rules, so that a backtracker sees dead ends early. */
final class CardinalityPropagator {
  private final OptionIndex options;
  private final PartialPlacement partial;
  private final BitSet seen = new BitSet();

  CardinalityPropagator(OptionIndex options, PartialPlacement partial) {
    this.options = options;
    this.partial = partial;
  }

  /** Closes the options that no tally admits, and returns false if the rest cannot do. */
  boolean propagate() {
    for (CardinalityTally tally : partial.tallies) {
      int[] room = roomAfterClosing(tally);
      long roomInAll = 0;
      for (int region = 0; region < room.length; region++) {
        if (room[region] < tally.needOf(region)) {
          return false;
        }
        roomInAll += room[region];
      }
      if (roomInAll < tally.itemsLeft()) {
        return false;
      }
    }
    return true;
  }

  /**
   * Writes a word for each region, with all that the rest of the search depends on. A region with
   * no open spot reads the same however many it got, so more partial placements are alike.
   */
  void writeKey(long[] key, int from) {
    int word = from;
    for (CardinalityTally tally : partial.tallies) {
      int[] room = roomAfterClosing(tally);
      for (int region = 0; region < room.length; region++) {
        key[word++] = (long) tally.needOf(region) << 32 | room[region];
      }
    }
  }

  /** Returns how many more items each region can take, by its bound and by its open spots. */
  private int[] roomAfterClosing(CardinalityTally tally) {
    BitSet kinds = tally.constraint.kinds;
    int[] room = new int[tally.constraint.regions.size()];
    seen.clear();
    for (int kind = kinds.nextSetBit(0); kind >= 0; kind = kinds.nextSetBit(kind + 1)) {
      options.domains.meter.ask(1 + partial.countOpen(options.start(kind), options.end(kind)));
      for (int option = partial.nextOpen(options.start(kind));
          option < options.end(kind);
          option = partial.nextOpen(option + 1)) {
        int spot = options.spotOf(option);
        if (!tally.admits(kind, spot)) {
          partial.drop(option);
        } else if (!seen.get(spot)) {
          seen.set(spot);
          room[tally.constraint.regionOf[spot]]++;
        }
      }
    }
    for (int region = 0; region < room.length; region++) {
      room[region] = Math.min(room[region], tally.roomIn(region));
    }
    return room;
  }
}
