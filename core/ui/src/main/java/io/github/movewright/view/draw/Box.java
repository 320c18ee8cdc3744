package io.github.movewright.view.draw;

/** A rectangle, of pixels or of cells, from its top left corner. */
public record Box(int x, int y, int width, int height) {
  /** Holds nothing. */
  public static final Box EMPTY = new Box(0, 0, 0, 0);

  /** Returns the first column past this box. */
  public int right() {
    return x + width;
  }

  /** Returns the first row past this box. */
  public int bottom() {
    return y + height;
  }

  /** Returns whether this box holds nothing. */
  public boolean isEmpty() {
    return width <= 0 || height <= 0;
  }

  /** Returns the least box that holds this one and another. */
  public Box plus(Box other) {
    if (isEmpty() || other.isEmpty()) {
      return isEmpty() ? other : this;
    }
    int left = Math.min(x, other.x);
    int top = Math.min(y, other.y);
    return new Box(
        left,
        top,
        Math.max(right(), other.right()) - left,
        Math.max(bottom(), other.bottom()) - top);
  }

  /** Returns this box smaller by so much on every side, or larger for a negative amount. */
  public Box inset(int by) {
    return new Box(x + by, y + by, Math.max(width - 2 * by, 0), Math.max(height - 2 * by, 0));
  }
}
