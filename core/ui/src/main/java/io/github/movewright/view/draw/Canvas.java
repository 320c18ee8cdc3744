package io.github.movewright.view.draw;

import io.github.movewright.view.internal.picture.BezierPath;

/**
 * What a {@link ScreenRenderer} paints on. Seven methods draw every screen and picture. The default
 * methods draw tiles with those; override them where a large field must be fast.
 *
 * <p>A colour is 0xRRGGBB, an opacity runs from 0 to 1, and y grows downwards.
 */
public interface Canvas {
  /** Fills a shape, by the non-zero winding rule. */
  void fillPath(Outline outline, int rgb, double opacity);

  /** Draws the edge of a shape, with round ends and corners. */
  void strokePath(Outline outline, double width, int rgb, double opacity);

  /** Writes one line with the middle, or else the start, of its baseline at 0,0. */
  void text(String words, double size, boolean bold, boolean centred, int rgb, double opacity);

  /**
   * Draws an image from 0,0 to a width and a height.
   *
   * @param dataUri a PNG, JPEG or GIF file, in Base64 after the first comma. It is the same object
   *     in every frame, so it can be the key of the decoded image.
   */
  void image(String dataUri, double width, double height, double opacity);

  /**
   * Remembers the coordinates and the clip, and then translates, rotates clockwise and scales, in
   * that order. In a mirror {@code scaleX} is below zero.
   */
  void save(double x, double y, double degrees, double scaleX, double scaleY);

  /** Cuts off all that follows at the edge of a box, until the next {@link #restore}. */
  void clip(Box box);

  /** Goes back to the coordinates and the clip before the last {@link #save}. */
  void restore();

  /** Fills a box whose corners are rounded by a radius. */
  default void fill(Box box, int radius, int rgb) {
    save(box.x(), box.y(), 0, 1, 1);
    fillPath(edgeOf(box, radius), rgb, 1);
    restore();
  }

  /** Draws a line along the edge of a box, half inside it and half outside. */
  default void outline(Box box, int radius, int thickness, int rgb) {
    save(box.x(), box.y(), 0, 1, 1);
    strokePath(edgeOf(box, radius), thickness, rgb, 1);
    restore();
  }

  /** Draws a thin line. */
  default void line(int fromX, int fromY, int toX, int toY, int rgb) {
    strokePath(BezierPath.through(new double[] {fromX, fromY, toX, toY}, false), 1, rgb, 1);
  }

  /** Writes a glyph in the middle of a box. If the font lacks it, the stand-in may be written. */
  default void glyph(String glyph, String standIn, Box box, TextStyle style) {
    write(glyph, true, box, style);
  }

  /** Writes one line of words from the left of a box. */
  default void words(String words, Box box, TextStyle style) {
    write(words, false, box, style);
  }

  private void write(String words, boolean centred, Box box, TextStyle style) {
    int x = box.x() + (centred ? box.width() / 2 : 0);
    int y = style.baselineIn(box);
    save(x, y, 0, 1, 1);
    // What strayed outside its box would stay behind when only that cell is repainted.
    clip(new Box(box.x() - x, box.y() - y, box.width(), box.height()));
    text(words, style.size(), style.bold(), centred, style.rgb(), 1);
    restore();
  }

  private static Outline edgeOf(Box box, int radius) {
    return BezierPath.rectangle(Math.max(box.width(), 0), Math.max(box.height(), 0), radius);
  }
}
