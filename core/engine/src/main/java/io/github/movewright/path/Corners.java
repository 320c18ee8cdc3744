package io.github.movewright.path;

/**
 * What a diagonal step needs of the two cells beside it. It matters only to {@link
 * Movement#EIGHT_WAY} and {@link Movement#KING}, and to {@link Sight} among squares.
 */
public enum Corners {
  /**
   * Both cells beside the step must be open, so no route cuts a corner. This is the default for
   * routes.
   */
  BOTH_OPEN(2),
  /** One must be open: a route may cut a corner, but not squeeze between two walls. */
  ONE_OPEN(1),
  /** Neither need be open: a route may squeeze between two walls that touch at a corner. */
  ANY(0);

  final int openSides;

  Corners(int openSides) {
    this.openSides = openSides;
  }
}
