package io.github.movewright.view.internal.svg;

import io.github.movewright.internal.Printable;
import io.github.movewright.view.internal.paint.Box;
import io.github.movewright.view.internal.paint.Canvas;
import io.github.movewright.view.internal.paint.TextStyle;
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
  public void glyph(String glyph, String standIn, Box box, TextStyle textStyle) {
    text(glyph, box.x() + box.width() / 2, box, textStyle, " text-anchor=\"middle\"");
  }

  @Override
  public void words(String words, Box box, TextStyle textStyle) {
    text(words, box.x(), box, textStyle, " xml:space=\"preserve\"");
  }

  private void text(String text, int x, Box box, TextStyle textStyle, String more) {
    // Not every viewer knows dominant-baseline, so the baseline is placed by hand.
    int baseline = textStyle.baselineIn(box);
    elements
        .append(
            "<text x=\"" + x + "\" y=\"" + baseline + "\" font-size=\"" + textStyle.size() + "\"")
        .append(textStyle.bold() ? " font-weight=\"bold\"" : "")
        .append(more + " fill=\"" + hex(textStyle.rgb()) + "\">" + escaped(text) + "</text>");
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
