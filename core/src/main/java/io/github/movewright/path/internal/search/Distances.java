package io.github.movewright.path.internal.search;

/** What a distance field holds, by cell number. */
public interface Distances {
  /** Returns the distance to a cell, or infinity. */
  double to(int cell);

  /** Returns the cell before a reached one on its route, or the cell itself if it is a source. */
  int before(int cell);
}
