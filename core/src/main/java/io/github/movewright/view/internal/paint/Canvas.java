package io.github.movewright.view.internal.paint;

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
}
