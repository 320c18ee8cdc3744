package io.github.movewright.puzzles.river;

import io.github.movewright.view.Picture;

/**
 * The strokes that all figures share, which keeps them in one style. A figure stands in the square
 * from 0,0 to 100,100, and faces the viewer.
 */
final class Sketch {
  static final int INK = 0x3B2F3F;
  static final int WHITE = 0xFFFDF7;
  static final int PINK = 0xF7A8B0;
  static final int GOLD = 0xF6C244;

  private Sketch() {}

  /** Returns parts with the dark edge that every figure has. */
  static Picture outlined(Picture... parts) {
    return Picture.of(parts).withStroke(INK, 2);
  }

  static Picture shape(int rgb, String path) {
    return Picture.path(path).withFill(rgb);
  }

  static Picture oval(int rgb, double x, double y, double radiusX, double radiusY) {
    return Picture.ellipse(x, y, radiusX, radiusY).withFill(rgb);
  }

  static Picture disc(int rgb, double x, double y, double radius) {
    return oval(rgb, x, y, radius, radius);
  }

  static Picture bar(int rgb, double x, double y, double width, double height, double radius) {
    return Picture.rectangle(x, y, width, height, radius).withFill(rgb);
  }

  static Picture stroke(int rgb, double width, String path) {
    return Picture.path(path).withStroke(rgb, width);
  }

  /** Returns a thick stroke with a dark edge, such as a tail or a handle. */
  static Picture cord(int rgb, double width, String path) {
    return Picture.of(stroke(INK, width + 4, path), stroke(rgb, width, path));
  }

  /** Returns a part without the dark edge. */
  static Picture flat(Picture part) {
    return part.withStroke(INK, 0);
  }

  /** Returns a part of the left side together with its twin on the right. */
  static Picture pair(Picture left) {
    return Picture.of(left, left.mirrored().moved(100, 0));
  }

  static Picture eyes(double apart, double y) {
    return flat(
        Picture.of(
            pair(oval(INK, 50 - apart, y, 2.5, 3.1)),
            disc(WHITE, 50.8 - apart, y - 1.1, 0.9),
            disc(WHITE, 50.8 + apart, y - 1.1, 0.9)));
  }

  static Picture cheeks(double apart, double y) {
    return pair(flat(oval(0xF2707A, 50 - apart, y, 3.6, 2.4))).withOpacity(0.4);
  }

  static Picture smile(double y) {
    return stroke(INK, 1.7, "M-4.5 0q4.5 4.2 9 0").moved(50, y);
  }

  /** Returns the face of someone or something with no snout. */
  static Picture face(double y) {
    return Picture.of(eyes(7.5, y), cheeks(12.5, y + 6), smile(y + 7));
  }

  /** Returns a figure smaller, with its feet where they were. */
  static Picture shrunk(Picture figure, double scale) {
    return figure.moved(-50, -97).scaled(scale).moved(50, 97);
  }
}
