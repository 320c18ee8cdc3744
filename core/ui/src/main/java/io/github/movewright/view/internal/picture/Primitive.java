package io.github.movewright.view.internal.picture;

/** The least that can be drawn: a shape, a line of text or an image. */
public sealed interface Primitive permits BezierPath, Lettering, Bitmap {
  /** Returns the rectangle that holds it. */
  Bounds bounds();
}
