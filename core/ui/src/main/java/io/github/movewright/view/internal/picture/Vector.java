package io.github.movewright.view.internal.picture;

/** A point of a picture, or the way from one to another. */
public record Vector(double x, double y) {
  /** Returns how far away another point is. */
  public double distanceTo(Vector other) {
    return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
  }

  Vector towards(Vector other, double share) {
    return new Vector(x + (other.x - x) * share, y + (other.y - y) * share);
  }
}
