package io.github.movewright.view.draw;

import io.github.movewright.view.internal.picture.PathParser;

/**
 * The edge of a shape, as straight lines and cubic Bézier curves. It is an immutable value, so a
 * canvas may keep what it makes of one in a map. Its {@code toString()} is SVG path data.
 */
public interface Outline {
  /**
   * Returns the outline that SVG path data describes.
   *
   * @throws IllegalArgumentException if the data is malformed
   */
  static Outline parse(String data) {
    return PathParser.parse(data);
  }

  /**
   * Follows the edge with a graphics library's own methods, as in {@code
   * outline.trace(path::moveTo, path::lineTo, path::curveTo, path::closePath)}.
   */
  void trace(ToPoint moveTo, ToPoint lineTo, Curve curveTo, Runnable close);

  /** Takes the pen to a point. */
  @FunctionalInterface
  interface ToPoint {
    /** Goes to the point. */
    void to(double x, double y);
  }

  /** Draws a cubic curve from where the pen is. */
  @FunctionalInterface
  interface Curve {
    /** Draws it by two control points to its end. */
    void to(double firstX, double firstY, double secondX, double secondY, double x, double y);
  }
}
