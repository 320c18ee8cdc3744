package io.github.movewright.view.internal.paint;

import io.github.movewright.view.internal.picture.Bitmap;
import io.github.movewright.view.internal.picture.Outline;
import io.github.movewright.view.internal.picture.Transform;

/** What pictures are painted on, so that the window and SVG share one look. */
public interface Canvas {
  /** Fills a box whose corners are rounded by a radius. */
  void fill(Box box, int radius, int rgb);

  /** Draws a line along the edge of a box, half inside it and half outside. */
  void outline(Box box, int radius, int thickness, int rgb);

  /** Draws a thin line. */
  void line(int fromX, int fromY, int toX, int toY, int rgb);

  /** Writes a glyph in the middle of a box, or its stand-in if the font lacks it. */
  void glyph(String glyph, String standIn, Box box, TextStyle textStyle);

  /** Writes one line of words from the left of a box. */
  void words(String words, Box box, TextStyle textStyle);

  /** Transforms all that follows, until the matching {@link #restore}. */
  void save(Transform transform);

  /** Cuts off all that follows at the edge of a box, until the next {@link #restore}. */
  void clip(Box box);

  /** Goes back to the transform and the clip before the last {@link #save}. */
  void restore();

  /** Fills a shape, by the non-zero winding rule. */
  void fillPath(Outline outline, int rgb, double opacity);

  /** Draws the edge of a shape, with round ends and corners. */
  void strokePath(Outline outline, double width, int rgb, double opacity);

  /** Writes one line with the middle, or else the start, of its baseline at 0,0. */
  void text(String words, double size, boolean bold, boolean centred, int rgb, double opacity);

  /** Draws an image from 0,0 to its width and height. */
  void image(Bitmap bitmap, double opacity);
}
