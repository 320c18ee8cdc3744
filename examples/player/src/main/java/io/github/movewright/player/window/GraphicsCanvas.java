package io.github.movewright.player.window;

import io.github.movewright.view.internal.paint.Box;
import io.github.movewright.view.internal.paint.Canvas;
import io.github.movewright.view.internal.paint.TextStyle;
import io.github.movewright.view.internal.picture.Bitmap;
import io.github.movewright.view.internal.picture.Outline;
import io.github.movewright.view.internal.picture.Transform;
import io.github.movewright.view.internal.picture.Vector;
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
import java.util.List;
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
  public void save(Transform transform) {
    saved.push(graphics);
    graphics = (Graphics2D) graphics.create();
    graphics.translate(transform.x(), transform.y());
    graphics.rotate(Math.toRadians(transform.degrees()));
    graphics.scale(transform.scaleX(), transform.scale());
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
  public void image(Bitmap bitmap, double opacity) {
    double pixels = bitmap.width() * Math.sqrt(Math.abs(graphics.getTransform().getDeterminant()));
    BufferedImage image = DecodedImages.of(bitmap, pixels);
    graphics.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
    graphics.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    graphics.drawImage(
        image,
        AffineTransform.getScaleInstance(
            bitmap.width() / image.getWidth(), bitmap.height() / image.getHeight()),
        null);
  }

  private static Shape pathOf(Outline outline) {
    Path2D path = new Path2D.Double();
    for (Outline.Segment segment : outline.segments()) {
      List<Vector> at = segment.points();
      switch (segment.command()) {
        case 'M' -> path.moveTo(at.get(0).x(), at.get(0).y());
        case 'L' -> path.lineTo(at.get(0).x(), at.get(0).y());
        case 'C' ->
            path.curveTo(
                at.get(0).x(),
                at.get(0).y(),
                at.get(1).x(),
                at.get(1).y(),
                at.get(2).x(),
                at.get(2).y());
        default -> path.closePath();
      }
    }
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
