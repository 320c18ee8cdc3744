package io.github.movewright.path.internal.search;

import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.CellSpan;
import java.util.Arrays;

/** Distances of any size. Cells that cost 0 leave no slope to follow, so it keeps the ways in. */
final class CostDistances implements Distances {
  static final int BYTES_A_CELL = Double.BYTES + 1;

  private static final byte SOURCE = -1;

  private final CellIndex index;
  private final CellSpan span;
  private final double[] distances;
  private final byte[] waysIn;

  CostDistances(CellIndex index, CellSpan span) {
    this.index = index;
    this.span = span;
    distances = new double[span.size()];
    waysIn = new byte[span.size()];
    Arrays.fill(distances, Double.POSITIVE_INFINITY);
  }

  void set(int cell, double distance, int wayIn) {
    distances[cell - span.first()] = distance;
    waysIn[cell - span.first()] = (byte) wayIn;
  }

  void setSource(int cell) {
    set(cell, 0, SOURCE);
  }

  @Override
  public double to(int cell) {
    return span.contains(cell) ? distances[cell - span.first()] : Double.POSITIVE_INFINITY;
  }

  @Override
  public int before(int cell) {
    int way = waysIn[cell - span.first()];
    return way == SOURCE ? cell : cell - index.offset(way);
  }
}
