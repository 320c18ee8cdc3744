package io.github.movewright.path.internal.grid;

import java.util.Arrays;
import java.util.TreeMap;

/** A flat map's costs, which take no memory until some open cell costs other than 1. */
public final class CostTable {
  private final CellIndex index;
  private double[] costs = {};

  // How often each cost is the least of its strip. That keeps the least of all exact through
  // any changes, so that a route never depends on what the map showed before.
  private final TreeMap<Double, Integer> leastCosts = new TreeMap<>();
  private int plainStrips;

  CostTable(CellIndex index, boolean hasCosts) {
    this.index = index;
    if (hasCosts) {
      allocate();
    }
  }

  /** Returns whether every open cell costs 1. */
  public boolean areAllOne() {
    return leastCosts.isEmpty();
  }

  /** Returns the cost of an open cell. */
  public double of(int cell) {
    return costs.length == 0 ? 1 : costs[cell];
  }

  /** Returns the least cost of any open cell. */
  public double least() {
    return areAllOne() ? 1 : Math.min(leastCosts.firstKey(), plainStrips > 0 ? 1 : CostMap.BLOCKED);
  }

  void add(int number, CostStrip strip) {
    tally(strip, 1);
    if (costs.length == 0 && strip.hasCosts()) {
      allocate();
    }
    for (long open = costs.length == 0 ? 0 : strip.open(); open != 0; open &= open - 1) {
      int place = Long.numberOfTrailingZeros(open);
      costs[index.ofPlace(number * CostStrip.CELLS + place)] = strip.cost(place);
    }
  }

  void remove(CostStrip strip) {
    tally(strip, -1);
  }

  private void allocate() {
    costs = new double[index.size];
    Arrays.fill(costs, 1);
  }

  private void tally(CostStrip strip, int change) {
    if (!strip.hasCosts()) {
      plainStrips += strip.open() == 0 ? 0 : change;
      return;
    }
    double least = CostMap.BLOCKED;
    for (long open = strip.open(); open != 0; open &= open - 1) {
      least = Math.min(least, strip.cost(Long.numberOfTrailingZeros(open)));
    }
    if (leastCosts.merge(least, change, Integer::sum) == 0) {
      leastCosts.remove(least);
    }
  }
}
