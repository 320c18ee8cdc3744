package io.github.movewright.view.internal.paint;

/** A rectangle, of pixels or of cells, from its top left corner. */
public record Box(int x, int y, int width, int height) {
  /** Returns the first column past this box. */
  public int right() {
    return x + width;
  }

  /** Returns the first row past this box. */
  public int bottom() {
    return y + height;
  }

  /** Returns this box smaller by so much on every side, or larger for a negative amount. */
  public Box inset(int by) {
    return new Box(x + by, y + by, Math.max(width - 2 * by, 0), Math.max(height - 2 * by, 0));
  }
}
