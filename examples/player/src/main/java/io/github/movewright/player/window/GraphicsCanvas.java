package io.github.movewright.player.window;

import io.github.movewright.view.internal.paint.Box;
import io.github.movewright.view.internal.paint.Canvas;
import io.github.movewright.view.internal.paint.TextStyle;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.util.HashMap;
import java.util.Map;

/** A canvas on Java 2D. */
final class GraphicsCanvas implements Canvas {
  private final Graphics2D graphics;
  private final Font font;
  private final Map<TextStyle, Font> fonts = new HashMap<>();

  GraphicsCanvas(Graphics2D graphics, Font font) {
    this.graphics = graphics;
    this.font = font;
    graphics.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  @Override
  public void fill(Box box, int radius, int rgb) {
    prepare(rgb, radius > 1);
    if (radius > 1) {
      graphics.fillRoundRect(box.x(), box.y(), box.width(), box.height(), 2 * radius, 2 * radius);
    } else {
      graphics.fillRect(box.x(), box.y(), box.width(), box.height());
    }
  }

  @Override
  public void outline(Box box, int radius, int thickness, int rgb) {
    prepare(rgb, true);
    graphics.setStroke(new BasicStroke(thickness));
    graphics.drawRoundRect(box.x(), box.y(), box.width(), box.height(), 2 * radius, 2 * radius);
  }

  @Override
  public void line(int fromX, int fromY, int toX, int toY, int rgb) {
    prepare(rgb, true);
    graphics.setStroke(new BasicStroke(1));
    graphics.drawLine(fromX, fromY, toX, toY);
  }

  @Override
  public void glyph(String glyph, String standIn, Box box, TextStyle textStyle) {
    String text = font.canDisplayUpTo(glyph) < 0 ? glyph : standIn;
    write(text, box.x() + (box.width() - take(textStyle).stringWidth(text)) / 2, box, textStyle);
  }

  @Override
  public void words(String words, Box box, TextStyle textStyle) {
    take(textStyle);
    write(words, box.x(), box, textStyle);
  }

  // What strayed outside its box would stay behind when only that cell is repainted.
  private void write(String text, int x, Box box, TextStyle textStyle) {
    Shape clip = graphics.getClip();
    graphics.clipRect(box.x(), box.y(), box.width(), box.height());
    graphics.drawString(text, x, textStyle.baselineIn(box));
    graphics.setClip(clip);
  }

  private FontMetrics take(TextStyle textStyle) {
    prepare(textStyle.rgb(), false);
    graphics.setFont(
        fonts.computeIfAbsent(
            textStyle,
            each -> font.deriveFont(each.bold() ? Font.BOLD : Font.PLAIN, (float) each.size())));
    return graphics.getFontMetrics();
  }

  // Smoothing is slow, and a large field is thousands of plain rectangles.
  private void prepare(int rgb, boolean smooth) {
    graphics.setColor(new Color(rgb));
    graphics.setRenderingHint(
        RenderingHints.KEY_ANTIALIASING,
        smooth ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
  }
}
