package io.github.movewright.path;

import java.util.Arrays;
import java.util.TreeMap;

/** A board's costs, which take no memory until some open cell costs other than 1. */
final class Costs {
  private final Layout layout;
  private double[] costs = {};

  // How often each cost is the least of its strip. That keeps the least of all exact through
  // any changes, so that a route never depends on what the board showed before.
  private final TreeMap<Double, Integer> leastCosts = new TreeMap<>();
  private int plainStrips;

  Costs(Layout layout) {
    this.layout = layout;
  }

  boolean areAllOne() {
    return leastCosts.isEmpty();
  }

  /** Returns the cost of an open cell. */
  double of(int cell) {
    return costs.length == 0 ? 1 : costs[cell];
  }

  double least() {
    return areAllOne() ? 1 : Math.min(leastCosts.firstKey(), plainStrips > 0 ? 1 : Strip.BLOCKED);
  }

  void add(int number, Strip strip) {
    tally(strip, 1);
    if (costs.length == 0 && strip.hasCosts()) {
      costs = new double[layout.size];
      Arrays.fill(costs, 1);
    }
    for (long open = costs.length == 0 ? 0 : strip.open(); open != 0; open &= open - 1) {
      int place = Long.numberOfTrailingZeros(open);
      costs[layout.indexOfPlace(number * Strip.CELLS + place)] = strip.cost(place);
    }
  }

  void remove(Strip strip) {
    tally(strip, -1);
  }

  private void tally(Strip strip, int change) {
    if (!strip.hasCosts()) {
      plainStrips += strip.open() == 0 ? 0 : change;
      return;
    }
    double least = Strip.BLOCKED;
    for (long open = strip.open(); open != 0; open &= open - 1) {
      least = Math.min(least, strip.cost(Long.numberOfTrailingZeros(open)));
    }
    if (leastCosts.merge(least, change, Integer::sum) == 0) {
      leastCosts.remove(least);
    }
  }
}
