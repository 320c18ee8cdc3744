package io.github.movewright.path.internal.grid;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sixty-four cells that follow each other in reading order: the unit that terrains share. */
public final class CostStrip {
  static final int CELLS = Long.SIZE;

  private final long open;
  // Absent whenever every open cell costs 1.
  private final double @Nullable [] costs;

  private CostStrip(long open, double @Nullable [] costs) {
    this.open = open;
    this.costs = costs;
  }

  /** Asks for each cell's cost once, in order. */
  static CostStrip of(IntToDoubleFunction costAt) {
    double[] costs = new double[CELLS];
    long open = 0;
    boolean plain = true;
    for (int place = 0; place < CELLS; place++) {
      costs[place] = costAt.applyAsDouble(place);
      if (costs[place] != CostMap.BLOCKED) {
        open |= 1L << place;
        plain &= costs[place] == 1;
      }
    }
    return new CostStrip(open, plain ? null : costs);
  }

  CostStrip with(int changed, double cost) {
    return of(place -> place == changed ? cost : cost(place));
  }

  /** Returns a bit for each open cell. */
  long open() {
    return open;
  }

  boolean hasCosts() {
    return costs != null;
  }

  double cost(int place) {
    if (costs != null) {
      return costs[place];
    }
    return ((open >>> place) & 1) != 0 ? 1 : CostMap.BLOCKED;
  }

  boolean isNowhereCheaperThan(CostStrip other) {
    return IntStream.range(0, CELLS).allMatch(place -> cost(place) >= other.cost(place));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CostStrip that && open == that.open && Arrays.equals(costs, that.costs);
  }

  @Override
  public int hashCode() {
    return 31 * Long.hashCode(open) + Arrays.hashCode(costs);
  }
}
