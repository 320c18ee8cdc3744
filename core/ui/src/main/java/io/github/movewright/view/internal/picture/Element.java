package io.github.movewright.view.internal.picture;

/**
 * One primitive, with all that the pictures round it have settled.
 *
 * @param transform where it is within its part
 * @param isLine whether it is only ever stroked
 */
public record Element(
    Primitive primitive, Transform transform, Brush brush, double opacity, boolean isLine) {
  /** Returns whether it is filled, in its own paint or else in that of its tile. */
  public boolean isFilled() {
    return !isLine && (brush.fill() != null || brush.stroke() == null);
  }

  /** Returns whether its edge is drawn. */
  public boolean isStroked() {
    return isLine || brush.stroke() != null;
  }

  /** Returns the rectangle that holds it, within its part. */
  public Bounds bounds() {
    return transform.apply(ownBounds());
  }

  boolean covers(Vector point) {
    Vector own = transform.undo(point);
    if (!ownBounds().contains(own)) {
      return false;
    }
    // A click inside an empty ring is meant for it.
    return !(primitive instanceof BezierPath outline)
        || (!isLine && outline.encloses(own))
        || (isStroked() && outline.passes(own, brush.width() / 2));
  }

  private Bounds ownBounds() {
    Bounds bare = primitive.bounds();
    if (primitive instanceof Lettering) {
      return brush.left() ? Transform.of(bare.right(), 0, 1).apply(bare) : bare;
    }
    return isStroked() ? bare.grown(brush.width() / 2) : bare;
  }
}
