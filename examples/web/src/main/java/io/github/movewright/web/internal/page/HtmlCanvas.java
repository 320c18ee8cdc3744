package io.github.movewright.web.internal.page;

import io.github.movewright.game.Printable;
import io.github.movewright.view.Screen;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Canvas;
import io.github.movewright.view.draw.Outline;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.ScreenRenderer;
import io.github.movewright.view.draw.TextStyle;
import java.util.HashMap;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.canvas.Path2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLImageElement;

/** A canvas element, on which a renderer paints as it does in the window. */
final class HtmlCanvas implements Canvas {
  private static final int MOST_PATHS_KEPT = 2000;

  private final HTMLCanvasElement element;
  private final CanvasRenderingContext2D pen;
  private final ScreenRenderer renderer;
  private final double scale;
  private final Map<String, Path2D> paths = new HashMap<>();
  private final Map<String, HTMLImageElement> images = new HashMap<>();

  HtmlCanvas(HTMLElement element, ScreenRenderer renderer, double scale) {
    this.scale = scale;
    this.element = (HTMLCanvasElement) element;
    this.renderer = renderer;
    pen = (CanvasRenderingContext2D) this.element.getContext("2d");
  }

  /** Paints a small picture of a screen, laid out as it is at its best size. */
  static void preview(HTMLElement element, Screen screen, Palette palette) {
    Box natural = ScreenRenderer.naturalSize(screen);
    double width = Math.max(element.getClientWidth(), 1);
    double height = Math.max(element.getClientHeight(), 1);
    double scale = Math.min(width / natural.width(), height / natural.height());
    ScreenRenderer renderer = new ScreenRenderer(palette);
    renderer.show(screen, (int) Math.ceil(width / scale), (int) Math.ceil(height / scale), 0);
    new HtmlCanvas(element, renderer, 2 * scale).repaint(renderer.room());
  }

  /** Paints what has changed, or everything if the room or the screen's density has. */
  void repaint(Box changed) {
    Box room = renderer.room();
    // At a fraction of a pixel, seams would show between the cells.
    double density = scale * Math.ceil(Window.current().getDevicePixelRatio());
    int width = (int) (room.width() * density);
    int height = (int) (room.height() * density);
    Box area = changed;
    if (element.getWidth() != width || element.getHeight() != height) {
      element.setWidth(width);
      element.setHeight(height);
      area = room;
    }
    if (!area.isEmpty()) {
      save(0, 0, 0, density, density);
      pen.setLineCap("round");
      pen.setLineJoin("round");
      clip(area);
      renderer.paint(this, area);
      restore();
    }
  }

  @Override
  public void fill(Box box, int radius, int rgb) {
    prepareFill(rgb, 1);
    if (radius > 1) {
      trace(box, radius);
      pen.fill();
    } else {
      pen.fillRect(box.x(), box.y(), box.width(), box.height());
    }
  }

  @Override
  public void outline(Box box, int radius, int thickness, int rgb) {
    prepareStroke(thickness, rgb, 1);
    trace(box, radius);
    pen.stroke();
  }

  @Override
  public void line(int fromX, int fromY, int toX, int toY, int rgb) {
    prepareStroke(1, rgb, 1);
    pen.beginPath();
    pen.moveTo(fromX, fromY);
    pen.lineTo(toX, toY);
    pen.stroke();
  }

  @Override
  public void glyph(String glyph, String standIn, Box box, TextStyle style) {
    write(glyph, true, box, style);
  }

  @Override
  public void words(String words, Box box, TextStyle style) {
    write(words, false, box, style);
  }

  @Override
  public void save(double x, double y, double degrees, double scaleX, double scaleY) {
    pen.save();
    pen.translate(x, y);
    pen.rotate(Math.toRadians(degrees));
    pen.scale(scaleX, scaleY);
  }

  @Override
  public void clip(Box box) {
    trace(box, 0);
    pen.clip();
  }

  @Override
  public void restore() {
    pen.restore();
  }

  @Override
  public void fillPath(Outline outline, int rgb, double opacity) {
    prepareFill(rgb, opacity);
    pen.fill(pathOf(outline));
  }

  @Override
  public void strokePath(Outline outline, double width, int rgb, double opacity) {
    prepareStroke(width, rgb, opacity);
    pen.stroke(pathOf(outline));
  }

  @Override
  public void text(
      String words, double size, boolean bold, boolean centred, int rgb, double opacity) {
    prepareFill(rgb, opacity);
    prepareFont(size, bold, centred);
    pen.fillText(Printable.of(words), 0, 0);
  }

  @Override
  public void image(String dataUri, double width, double height, double opacity) {
    HTMLImageElement image = images.get(dataUri);
    if (image == null) {
      image = (HTMLImageElement) HTMLDocument.current().createElement("img");
      image.addEventListener("load", event -> repaint(renderer.room()));
      image.addEventListener("error", event -> Dom.byId("no-picture").setHidden(false));
      image.setSrc(dataUri);
      images.put(dataUri, image);
    }
    if (image.getNaturalWidth() > 0) {
      pen.setGlobalAlpha(opacity);
      pen.drawImage(image, 0, 0, width, height);
    }
  }

  // Kept within its box, or what strayed would stay behind when only that cell is repainted.
  private void write(String words, boolean centred, Box box, TextStyle style) {
    prepareFill(style.rgb(), 1);
    prepareFont(style.size(), style.bold(), centred);
    double x = box.x() + (centred ? box.width() / 2.0 : 0);
    pen.fillText(Printable.of(words), x, style.baselineIn(box), box.width());
  }

  private Path2D pathOf(Outline outline) {
    Path2D path = paths.get(outline.toString());
    if (path == null) {
      if (paths.size() == MOST_PATHS_KEPT) {
        paths.clear();
      }
      path = new Path2D(outline.toString());
      paths.put(outline.toString(), path);
    }
    return path;
  }

  private void trace(Box box, int radius) {
    pen.beginPath();
    roundRect(pen, box.x(), box.y(), box.width(), box.height(), radius);
  }

  private void prepareFill(int rgb, double opacity) {
    pen.setGlobalAlpha(opacity);
    pen.setFillStyle(Dom.colour(rgb));
  }

  private void prepareStroke(double width, int rgb, double opacity) {
    pen.setGlobalAlpha(opacity);
    pen.setLineWidth(width);
    pen.setStrokeStyle(Dom.colour(rgb));
  }

  private void prepareFont(double size, boolean bold, boolean centred) {
    pen.setFont((bold ? "bold " : "") + size + "px system-ui, sans-serif");
    pen.setTextAlign(centred ? "center" : "left");
  }

  @JSBody(
      params = {"pen", "x", "y", "width", "height", "radius"},
      script = "pen.roundRect(x, y, width, height, radius);")
  private static native void roundRect(
      CanvasRenderingContext2D pen, int x, int y, int width, int height, int radius);
}
