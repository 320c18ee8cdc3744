package io.github.movewright.view.internal.picture;

import org.jspecify.annotations.Nullable;

/** How a primitive is painted. What is not set is taken from the picture round it. */
public record Brush(
    @Nullable Paint fill, @Nullable Paint stroke, double width, boolean bold, boolean left) {
  static final Brush UNSET = new Brush(null, null, 1, false, false);

  /** Returns this brush with what it lacks taken from another. */
  Brush over(Brush outer) {
    return new Brush(
        fill == null ? outer.fill : fill,
        stroke == null ? outer.stroke : stroke,
        stroke == null ? outer.width : width,
        bold || outer.bold,
        left || outer.left);
  }
}
