package io.github.movewright.view.internal.picture;

/**
 * Where something is drawn: it is mirrored, scaled, turned and then moved. Unlike a matrix, this
 * keeps its size while it glides through a turn.
 */
public record Transform(double x, double y, double degrees, double scale, boolean mirrored) {
  /** Changes nothing. */
  public static final Transform NONE = of(0, 0, 1);

  /** Returns the transform that scales, and then moves. */
  public static Transform of(double x, double y, double scale) {
    return new Transform(x, y, 0, scale, false);
  }

  /** Returns the scale from left to right, which is below zero in a mirror. */
  public double scaleX() {
    return mirrored ? -scale : scale;
  }

  /** Returns where the point 0,0 goes. */
  public Vector origin() {
    return new Vector(x, y);
  }

  /** Returns the transform that applies another first, and then this one. */
  public Transform after(Transform inner) {
    Vector origin = apply(inner.origin());
    return new Transform(
        origin.x(),
        origin.y(),
        mirrored ? degrees - inner.degrees : degrees + inner.degrees,
        scale * inner.scale,
        mirrored != inner.mirrored);
  }

  /** Returns this transform with 0,0 going somewhere else. */
  public Transform withOrigin(Vector origin) {
    return new Transform(origin.x(), origin.y(), degrees, scale, mirrored);
  }

  /** Returns the transform a share of the way to another, turning the shorter way round. */
  public Transform towards(Transform other, double share) {
    Vector origin = origin().towards(other.origin(), share);
    double turn = other.degrees - degrees;
    return new Transform(
        origin.x(),
        origin.y(),
        degrees + (turn - 360 * Math.rint(turn / 360)) * share,
        scale + (other.scale - scale) * share,
        other.mirrored);
  }

  /** Returns where a point goes. */
  public Vector apply(Vector point) {
    Vector turned = turned(point.x() * scaleX(), point.y() * scale, degrees);
    return new Vector(x + turned.x(), y + turned.y());
  }

  /** Returns the bounds of what was within others. */
  public Bounds apply(Bounds box) {
    return Bounds.NONE
        .plus(apply(new Vector(box.left(), box.top())))
        .plus(apply(new Vector(box.right(), box.top())))
        .plus(apply(new Vector(box.left(), box.bottom())))
        .plus(apply(new Vector(box.right(), box.bottom())));
  }

  /** Returns the point that goes to this one. */
  Vector undo(Vector point) {
    Vector turned = turned(point.x() - x, point.y() - y, -degrees);
    return new Vector(turned.x() / scaleX(), turned.y() / scale);
  }

  private static Vector turned(double x, double y, double degrees) {
    if (degrees == 0) {
      return new Vector(x, y);
    }
    double cos = Math.cos(Math.toRadians(degrees));
    double sin = Math.sin(Math.toRadians(degrees));
    return new Vector(x * cos - y * sin, x * sin + y * cos);
  }
}
