package io.github.movewright.view;

import io.github.movewright.internal.Printable;
import io.github.movewright.view.internal.Box;
import io.github.movewright.view.internal.Canvas;
import io.github.movewright.view.internal.Pen;
import java.util.function.Consumer;

/** A canvas that collects SVG elements. */
final class SvgCanvas implements Canvas {
  private final StringBuilder elements = new StringBuilder();

  static String of(Consumer<Canvas> painting) {
    SvgCanvas canvas = new SvgCanvas();
    painting.accept(canvas);
    return canvas.elements.toString();
  }

  static String escaped(String text) {
    return Printable.of(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  @Override
  public void fill(Box box, int radius, int rgb) {
    rectangle(box, radius).append(" fill=\"").append(hex(rgb)).append("\"/>");
  }

  @Override
  public void outline(Box box, int radius, int thickness, int rgb) {
    rectangle(box, radius).append(" fill=\"none\"");
    stroke(thickness, rgb);
  }

  @Override
  public void line(int fromX, int fromY, int toX, int toY, int rgb) {
    elements.append("<path d=\"M" + fromX + " " + fromY + "L" + toX + " " + toY + "\"");
    stroke(1, rgb);
  }

  @Override
  public void glyph(String glyph, String standIn, Box box, Pen pen) {
    text(glyph, box.x() + box.width() / 2, box, pen, " text-anchor=\"middle\"");
  }

  @Override
  public void words(String words, Box box, Pen pen) {
    text(words, box.x(), box, pen, " xml:space=\"preserve\"");
  }

  private void text(String text, int x, Box box, Pen pen, String more) {
    // Not every viewer knows dominant-baseline, so the baseline is placed by hand.
    int baseline = pen.baselineIn(box);
    elements
        .append("<text x=\"" + x + "\" y=\"" + baseline + "\" font-size=\"" + pen.size() + "\"")
        .append(pen.bold() ? " font-weight=\"bold\"" : "")
        .append(more + " fill=\"" + hex(pen.rgb()) + "\">" + escaped(text) + "</text>");
  }

  private StringBuilder rectangle(Box box, int radius) {
    return elements
        .append("<rect x=\"" + box.x() + "\" y=\"" + box.y() + "\"")
        .append(" width=\"" + box.width() + "\" height=\"" + box.height() + "\"")
        .append(radius == 0 ? "" : " rx=\"" + radius + "\"");
  }

  private void stroke(int thickness, int rgb) {
    elements.append(" stroke=\"" + hex(rgb) + "\" stroke-width=\"" + thickness + "\"/>");
  }

  private static String hex(int rgb) {
    return "#" + Integer.toHexString(0x1000000 | rgb).substring(1);
  }
}
