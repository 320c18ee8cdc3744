package io.github.movewright.path.internal.search;

import java.util.stream.IntStream;

/** The cheapest routes from some sources to other cells, by cell number. */
public interface Distances {
  /** Returns the distance to a cell, or infinity. */
  double to(int cell);

  /** Returns the cell before a reached one on its route, or the cell itself if it is a source. */
  int before(int cell);

  /** Returns the cells that are reached. */
  IntStream cells();
}
