package io.github.movewright.path.internal.search;

import java.util.Arrays;

/**
 * Chooses landmarks one after another, each far from those before it. A landmark helps most when it
 * lies beyond a goal, so cells at the edge of the map are preferred to those in its middle.
 */
final class LandmarkSelection {
  static final int BYTES_A_CELL = 2 * Float.BYTES;

  private final Regions regions;
  // In steps, since costs would put every landmark behind the dearest cells.
  private final float[] toNearest;
  private final float[] toAll;

  LandmarkSelection(Regions regions, int cells) {
    this.regions = regions;
    toNearest = new float[cells];
    toAll = new float[cells];
    Arrays.fill(toNearest, Float.POSITIVE_INFINITY);
    Arrays.fill(toAll, 1);
  }

  /** Returns the next landmark of each region. */
  int[] next() {
    int[] best = new int[regions.count()];
    for (int cell = 0; cell < toAll.length; cell++) {
      int region = regions.of(cell);
      if (region >= 0 && (best[region] == 0 || remoteness(cell) > remoteness(best[region]))) {
        best[region] = cell;
      }
    }
    return best;
  }

  /** Takes note of the routes to the last landmarks. */
  void note(SearchTree tree) {
    for (int cell = 0; cell < toAll.length; cell++) {
      if (tree.isReached(cell)) {
        toNearest[cell] = Math.min(toNearest[cell], tree.steps(cell));
        toAll[cell] += tree.steps(cell);
      }
    }
  }

  // The sum is only a little higher at an edge than in the middle, so it takes a power to tell.
  private double remoteness(int cell) {
    double squared = (double) toAll[cell] * toAll[cell];
    return toNearest[cell] * squared * squared;
  }
}
