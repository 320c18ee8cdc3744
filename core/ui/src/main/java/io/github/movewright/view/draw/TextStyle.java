package io.github.movewright.view.draw;

/** How text is written in a picture: its size in pixels, its weight and its colour. */
public record TextStyle(int size, boolean bold, int rgb) {
  /** Returns the baseline that puts capitals in the middle of a box, in any common font. */
  public int baselineIn(Box box) {
    return box.y() + box.height() / 2 + size * 36 / 100;
  }
}
