package io.github.movewright.view.internal.picture;

import io.github.movewright.view.draw.Box;

/** An upright rectangle round something. */
public record Bounds(double left, double top, double right, double bottom) {
  /** Round nothing. */
  public static final Bounds NONE = new Bounds(1e300, 1e300, -1e300, -1e300);

  /** Returns the bounds of a box. */
  public static Bounds of(Box box) {
    return new Bounds(box.x(), box.y(), box.right(), box.bottom());
  }

  /** Returns the least part of a box that holds what of these bounds lies in it. */
  public Box partOf(Box box) {
    int x = (int) Math.max(Math.floor(left), box.x());
    int y = (int) Math.max(Math.floor(top), box.y());
    double endX = Math.min(Math.ceil(right), box.right());
    double endY = Math.min(Math.ceil(bottom), box.bottom());
    return endX > x && endY > y ? new Box(x, y, (int) endX - x, (int) endY - y) : Box.EMPTY;
  }

  /** Returns the bounds of this and another. */
  public Bounds plus(Bounds other) {
    return new Bounds(
        Math.min(left, other.left),
        Math.min(top, other.top),
        Math.max(right, other.right),
        Math.max(bottom, other.bottom));
  }

  /** Returns these bounds larger by so much on every side. */
  public Bounds grown(double by) {
    return new Bounds(left - by, top - by, right + by, bottom + by);
  }

  /** Returns whether a point lies within. */
  public boolean contains(Vector point) {
    return point.x() >= left && point.x() <= right && point.y() >= top && point.y() <= bottom;
  }

  /** Returns whether other bounds lie within. */
  public boolean contains(Bounds other) {
    return other.left >= left && other.right <= right && other.top >= top && other.bottom <= bottom;
  }

  /** Returns the middle. */
  public Vector centre() {
    return new Vector((left + right) / 2, (top + bottom) / 2);
  }

  Bounds plus(Vector point) {
    return plus(new Bounds(point.x(), point.y(), point.x(), point.y()));
  }
}
