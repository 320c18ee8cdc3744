package io.github.movewright.view.internal.svg;

import static io.github.movewright.view.internal.picture.Numbers.brief;

import io.github.movewright.game.Printable;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Canvas;
import io.github.movewright.view.draw.ColouredWords;
import io.github.movewright.view.draw.Outline;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.TextStyle;
import io.github.movewright.view.internal.picture.Transform;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** A canvas that collects SVG elements. */
final class SvgCanvas implements Canvas {
  private final StringBuilder elements = new StringBuilder();
  private final SvgDefinitions definitions;
  private final Deque<String> closings = new ArrayDeque<>();

  private SvgCanvas(SvgDefinitions definitions) {
    this.definitions = definitions;
  }

  static String opening(Box whole) {
    return "<svg xmlns=\"http://www.w3.org/2000/svg\""
        + (" width=\"" + whole.width() + "\" height=\"" + whole.height() + "\"")
        + (" viewBox=\"0 0 " + whole.width() + " " + whole.height() + "\"")
        + " font-family=\"DejaVu Sans, Segoe UI, Helvetica, sans-serif\""
        + " stroke-linecap=\"round\" stroke-linejoin=\"round\">\n";
  }

  static String of(SvgDefinitions definitions, Consumer<SvgCanvas> painting) {
    SvgCanvas canvas = new SvgCanvas(definitions);
    painting.accept(canvas);
    return canvas.elements.toString();
  }

  /** Returns the attribute, after a space, that applies a transform, or nothing. */
  static String attribute(Transform by) {
    String steps =
        (by.x() == 0 && by.y() == 0 ? "" : "translate(" + brief(by.x()) + " " + brief(by.y()) + ")")
            + (by.degrees() == 0 ? "" : "rotate(" + brief(by.degrees()) + ")")
            + (by.scaleX() == 1
                ? ""
                : "scale(" + brief(by.scaleX()) + " " + brief(by.scale()) + ")");
    return steps.isEmpty() ? "" : " transform=\"" + steps + "\"";
  }

  /** Opens a group that is cut off at the edge of a box. */
  static String clipping(SvgDefinitions definitions, Box box) {
    String region = of(definitions, canvas -> canvas.rectangle(box, 0).append("/>"));
    return "<g clip-path=\"url(#" + definitions.idOf("clipPath", region) + ")\">";
  }

  static String opacity(double opacity) {
    return opacity == 1 ? "" : " opacity=\"" + brief(opacity) + "\"";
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
    write(escaped(glyph), box.x() + box.width() / 2, box, textStyle, " text-anchor=\"middle\"");
  }

  @Override
  public void words(String words, Box box, TextStyle textStyle) {
    write(escaped(words), box.x(), box, textStyle, " xml:space=\"preserve\"");
  }

  /** Writes one line from the left of a box, with some of its words in colours. */
  void words(List<ColouredWords> line, Palette palette, Box box, TextStyle textStyle) {
    StringBuilder markup = new StringBuilder();
    for (ColouredWords words : line) {
      String text = escaped(words.text());
      markup.append(
          words
              .colour()
              .map(colour -> "<tspan fill=\"" + hex(palette.of(colour)) + "\">" + text + "</tspan>")
              .orElse(text));
    }
    write(markup.toString(), box.x(), box, textStyle, " xml:space=\"preserve\"");
  }

  @Override
  public void save(double x, double y, double degrees, double scaleX, double scaleY) {
    String attribute = attribute(new Transform(x, y, degrees, scaleY, scaleX < 0));
    elements.append(attribute.isEmpty() ? "" : "<g" + attribute + ">");
    closings.push(attribute.isEmpty() ? "" : "</g>");
  }

  @Override
  public void clip(Box box) {
    elements.append(clipping(definitions, box));
    closings.push("</g>" + closings.pop());
  }

  @Override
  public void restore() {
    elements.append(closings.pop());
  }

  @Override
  public void fillPath(Outline outline, int rgb, double opacity) {
    elements.append(
        "<path d=\"" + outline + "\" fill=\"" + hex(rgb) + "\"" + opacity(opacity) + "/>");
  }

  @Override
  public void strokePath(Outline outline, double width, int rgb, double opacity) {
    elements.append("<path d=\"" + outline + "\" fill=\"none\"" + opacity(opacity));
    stroke(width, rgb);
  }

  @Override
  public void text(
      String words, double size, boolean bold, boolean centred, int rgb, double opacity) {
    elements
        .append("<text font-size=\"" + brief(size) + "\" xml:space=\"preserve\"")
        .append(bold ? " font-weight=\"bold\"" : "")
        .append(centred ? " text-anchor=\"middle\"" : "")
        .append(opacity(opacity) + " fill=\"" + hex(rgb) + "\">" + escaped(words) + "</text>");
  }

  @Override
  public void image(String dataUri, double width, double height, double opacity) {
    String image =
        ("<image width=\"" + brief(width) + "\" height=\"" + brief(height))
            + ("\" preserveAspectRatio=\"none\" href=\"" + dataUri + "\"/>");
    elements.append(
        "<use href=\"#" + definitions.idOf("g", image) + "\"" + opacity(opacity) + "/>");
  }

  private void write(String markup, int x, Box box, TextStyle textStyle, String more) {
    // Not every viewer knows dominant-baseline, so the baseline is placed by hand.
    int baseline = textStyle.baselineIn(box);
    elements
        .append(
            "<text x=\"" + x + "\" y=\"" + baseline + "\" font-size=\"" + textStyle.size() + "\"")
        .append(textStyle.bold() ? " font-weight=\"bold\"" : "")
        .append(more + " fill=\"" + hex(textStyle.rgb()) + "\">" + markup + "</text>");
  }

  private StringBuilder rectangle(Box box, int radius) {
    return elements
        .append("<rect x=\"" + box.x() + "\" y=\"" + box.y() + "\"")
        .append(" width=\"" + box.width() + "\" height=\"" + box.height() + "\"")
        .append(radius == 0 ? "" : " rx=\"" + radius + "\"");
  }

  private void stroke(double thickness, int rgb) {
    elements.append(" stroke=\"" + hex(rgb) + "\" stroke-width=\"" + brief(thickness) + "\"/>");
  }

  private static String hex(int rgb) {
    return "#" + Integer.toHexString(0x1000000 | rgb).substring(1);
  }
}
