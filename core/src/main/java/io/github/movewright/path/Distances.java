package io.github.movewright.path;

/** What a {@link DistanceField} holds, by cell number. */
interface Distances {
  /** Returns the distance to a cell, or infinity. */
  double to(int cell);

  /** Returns the cell before a reached one on its route, or the cell itself if it is a source. */
  int before(int cell);
}
