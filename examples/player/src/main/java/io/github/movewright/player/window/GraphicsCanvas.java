package io.github.movewright.player.window;

import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Canvas;
import io.github.movewright.view.draw.Outline;
import io.github.movewright.view.draw.TextStyle;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;

/** A canvas on Java 2D. */
final class GraphicsCanvas implements Canvas {
  private final Deque<Graphics2D> saved = new ArrayDeque<>();
  private final Font font;
  private final Map<TextStyle, Font> fonts = new HashMap<>();
  private Graphics2D graphics;

  GraphicsCanvas(Graphics2D graphics, Font font) {
    this.graphics = graphics;
    this.font = font;
    graphics.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
  }

  @Override
  public void fill(Box box, int radius, int rgb) {
    // Unsmoothed, a thin line would vanish from a picture that is shrunk.
    prepare(rgb, radius > 1 || Math.min(box.width(), box.height()) <= 2);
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

  @Override
  public void save(double x, double y, double degrees, double scaleX, double scaleY) {
    saved.push(graphics);
    graphics = (Graphics2D) graphics.create();
    graphics.translate(x, y);
    graphics.rotate(Math.toRadians(degrees));
    graphics.scale(scaleX, scaleY);
  }

  @Override
  public void clip(Box box) {
    graphics.clipRect(box.x(), box.y(), box.width(), box.height());
  }

  @Override
  public void restore() {
    graphics.dispose();
    graphics = saved.pop();
  }

  @Override
  public void fillPath(Outline outline, int rgb, double opacity) {
    prepare(rgb, opacity);
    graphics.fill(pathOf(outline));
  }

  @Override
  public void strokePath(Outline outline, double width, int rgb, double opacity) {
    prepare(rgb, opacity);
    graphics.setStroke(
        new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    graphics.draw(pathOf(outline));
  }

  @Override
  public void text(
      String words, double size, boolean bold, boolean centred, int rgb, double opacity) {
    graphics.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    double width =
        take(new TextStyle((int) size, bold, rgb)).getStringBounds(words, graphics).getWidth();
    prepare(rgb, opacity);
    graphics.drawString(words, centred ? (float) -width / 2 : 0, 0);
  }

  @Override
  public void image(String dataUri, double width, double height, double opacity) {
    double pixels = width * Math.sqrt(Math.abs(graphics.getTransform().getDeterminant()));
    BufferedImage image = DecodedImages.of(dataUri, pixels);
    graphics.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
    graphics.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    graphics.drawImage(
        image,
        AffineTransform.getScaleInstance(width / image.getWidth(), height / image.getHeight()),
        null);
  }

  private static Shape pathOf(Outline outline) {
    Path2D path = new Path2D.Double();
    outline.trace(path::moveTo, path::lineTo, path::curveTo, path::closePath);
    return path;
  }

  private void prepare(int rgb, double opacity) {
    prepare(rgb, true);
    graphics.setColor(new Color(((int) Math.round(opacity * 255) << 24) | rgb, true));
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
