package io.github.movewright.path;

/**
 * What a diagonal step needs of the two cells beside it. It matters only to {@link
 * Movement#EIGHT_WAY} and {@link Movement#KING}.
 */
public enum Corners {
  /** Both must be open, so no route cuts a corner. This is the default. */
  BOTH_OPEN(2),
  /** One must be open: a route may cut a corner, but not squeeze between two walls. */
  ONE_OPEN(1),
  /** Both may be blocked. */
  ANY(0);

  final int openSides;

  Corners(int openSides) {
    this.openSides = openSides;
  }
}
