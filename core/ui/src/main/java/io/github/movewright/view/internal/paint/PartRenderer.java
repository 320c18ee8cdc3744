package io.github.movewright.view.internal.paint;

import io.github.movewright.view.Colour;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Canvas;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.internal.picture.BezierPath;
import io.github.movewright.view.internal.picture.Bitmap;
import io.github.movewright.view.internal.picture.Bounds;
import io.github.movewright.view.internal.picture.Brush;
import io.github.movewright.view.internal.picture.Element;
import io.github.movewright.view.internal.picture.Lettering;
import io.github.movewright.view.internal.picture.Part;
import io.github.movewright.view.internal.picture.Transform;
import java.util.List;
import java.util.function.BiConsumer;

/** Paints the parts of pictures, and the marks that point at them. */
public record PartRenderer(Canvas canvas, Palette palette) {
  /** Puts capitals in the middle of their line, in any common font. */
  private static final Transform TO_BASELINE = Transform.of(0, Lettering.SIZE * 0.36, 1);

  private static final int RING = 0xFFD166;
  private static final int RING_EDGE = 0x1B1E26;

  /** Paints a part where it is placed. */
  public void paint(PlacedPart placed) {
    if (placed.isClipped()) {
      save(Transform.NONE);
      canvas.clip(placed.clip());
      paint(placed.part(), placed.ink());
      canvas.restore();
    } else {
      paint(placed.part(), placed.ink());
    }
  }

  /** Paints a part, with a colour for what has none of its own. */
  public void paint(Part part, Colour ink) {
    save(part.pose().transform());
    for (Element element : part.elements()) {
      double opacity = part.pose().opacity() * element.opacity();
      if (opacity > 0) {
        paint(element, palette.of(ink), opacity);
      }
    }
    canvas.restore();
  }

  /** Rings the parts that stand for a cell, in shades that show on any picture. */
  public void paintCursor(List<PlacedPart> parts, Cursor cursor) {
    alongEdge(
        parts,
        cursor,
        (outline, pixel) -> {
          canvas.strokePath(outline, 5.5 * pixel, RING_EDGE, 0.6);
          canvas.strokePath(outline, 3 * pixel, RING, 1);
        });
  }

  /** Rings the parts of a marked tile: most thickly what is picked, and then what is hinted. */
  void paintFrame(List<PlacedPart> parts, Cursor cursor, Tile tile) {
    boolean isPointedAt = TileRenderer.isPointedAt(tile);
    int width = tile.has(Emphasis.PICKED) ? 8 : tile.has(Emphasis.HINTED) && !isPointedAt ? 3 : 2;
    int rgb = palette.of(isPointedAt ? Colour.BLUE : Colour.GREEN);
    alongEdge(
        parts,
        cursor,
        (outline, pixel) -> {
          // A hint is washed in, since a wide ring would cover any words near the edge.
          if (tile.has(Emphasis.HINTED) && !isPointedAt) {
            canvas.fillPath(outline, rgb, 0.15);
          }
          canvas.strokePath(outline, width * pixel, rgb, 1);
        });
  }

  /** Lightens the parts that stand for the cell under the pointer. */
  public void paintHover(List<PlacedPart> parts, Cursor cursor) {
    alongEdge(
        parts,
        cursor,
        (outline, pixel) -> {
          canvas.fillPath(outline, 0xFFFFFF, 0.1);
          canvas.strokePath(outline, 1.5 * pixel, RING, 0.8);
        });
  }

  private void paint(Element element, int ink, double opacity) {
    Brush brush = element.brush();
    int fill = brush.fill() == null ? ink : brush.fill().shadeIn(palette);
    if (element.primitive() instanceof Lettering lettering) {
      save(element.transform().after(TO_BASELINE));
      canvas.text(lettering.text(), Lettering.SIZE, brush.bold(), !brush.left(), fill, opacity);
    } else if (element.primitive() instanceof BezierPath outline) {
      save(element.transform());
      if (element.isFilled()) {
        canvas.fillPath(outline, fill, opacity);
      }
      if (element.isStroked() && brush.width() > 0) {
        int stroke = brush.stroke() == null ? fill : brush.stroke().shadeIn(palette);
        canvas.strokePath(outline, brush.width(), stroke, opacity);
      }
    } else {
      save(element.transform());
      Bitmap bitmap = (Bitmap) element.primitive();
      canvas.image(bitmap.dataUri(), bitmap.width(), bitmap.height(), opacity);
    }
    canvas.restore();
  }

  private void save(Transform by) {
    canvas.save(by.x(), by.y(), by.degrees(), by.scaleX(), by.scale());
  }

  /** Hands over the edge of a cell's parts, and the size of a pixel in its coordinates. */
  private void alongEdge(
      List<PlacedPart> all, Cursor cursor, BiConsumer<BezierPath, Double> drawing) {
    List<Part> parts =
        all.stream()
            .filter(
                each -> each.panel() == cursor.panel() && cursor.cell().equals(each.part().cell()))
            .map(PlacedPart::part)
            .toList();
    if (parts.isEmpty()) {
      return;
    }
    Bounds whole = parts.stream().map(Part::bounds).reduce(Bounds.NONE, Bounds::plus).grown(2);
    Transform pose = parts.get(0).pose().transform();
    Element first = parts.get(0).elements().get(0);
    if (first.primitive() instanceof BezierPath outline
        && pose.apply(first.bounds()).grown(4).contains(whole)) {
      Transform placed = pose.after(first.transform());
      save(placed);
      drawing.accept(outline, 1 / placed.scale());
    } else {
      save(Transform.of(whole.left(), whole.top(), 1));
      drawing.accept(
          BezierPath.rectangle(whole.right() - whole.left(), whole.bottom() - whole.top(), 8), 1.0);
    }
    canvas.restore();
  }
}
