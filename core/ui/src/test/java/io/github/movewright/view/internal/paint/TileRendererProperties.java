package io.github.movewright.view.internal.paint;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Canvas;
import io.github.movewright.view.draw.Outline;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.TextStyle;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class TileRendererProperties {
  /** Keeps the box that each stroke may touch. */
  private static final class Strokes implements Canvas {
    final List<Box> boxes = new ArrayList<>();

    @Override
    public void fill(Box box, int radius, int rgb) {
      boxes.add(box);
    }

    @Override
    public void outline(Box box, int radius, int thickness, int rgb) {
      boxes.add(box.inset(-(thickness + 1) / 2));
    }

    @Override
    public void line(int fromX, int fromY, int toX, int toY, int rgb) {
      boxes.add(new Box(fromX, fromY, 1, 1));
      boxes.add(new Box(toX, toY, 1, 1));
    }

    @Override
    public void glyph(String glyph, String standIn, Box box, TextStyle textStyle) {
      words(glyph, box, textStyle);
    }

    @Override
    public void words(String words, Box box, TextStyle textStyle) {
      boxes.add(box);
      boxes.add(new Box(box.x(), box.y(), words.length() * textStyle.size() / 2, 1));
    }

    @Override
    public void save(double x, double y, double degrees, double scaleX, double scaleY) {}

    @Override
    public void clip(Box box) {}

    @Override
    public void restore() {}

    @Override
    public void fillPath(Outline outline, int rgb, double opacity) {}

    @Override
    public void strokePath(Outline outline, double width, int rgb, double opacity) {}

    @Override
    public void text(
        String words, double size, boolean bold, boolean centred, int rgb, double opacity) {}

    @Override
    public void image(String dataUri, double width, double height, double opacity) {}
  }

  @Property(seed = "1", tries = 500)
  void aTileStaysInItsBoxSoThatItCanBeRepaintedAlone(
      @ForAll boolean block,
      @ForAll boolean labelled,
      @ForAll @IntRange(min = 1, max = 10) int letters,
      @ForAll Set<Emphasis> marks,
      @ForAll @IntRange(max = 16) int notes,
      @ForAll Panel.Style style,
      @ForAll @IntRange(min = 1, max = 200) int size) {
    Tile tile = block ? Tile.block("#") : Tile.of("W".repeat(letters));
    tile = labelled ? tile.withLabel("name ".repeat(letters)) : tile;
    for (Emphasis mark : marks) {
      tile = tile.with(mark);
    }
    tile = tile.withPencilMarks(Collections.nCopies(notes, "12"));
    Box cell = new Box(300, 700, style == Panel.Style.LIST ? 5 * size : size, size);
    Strokes strokes = new Strokes();

    TileRenderer.paint(strokes, Palette.DARK, tile, style, cell);

    assertThat(strokes.boxes)
        .isNotEmpty()
        .allSatisfy(
            box -> {
              assertThat(List.of(box.x(), box.right()))
                  .allMatch(x -> x >= cell.x() && x <= cell.right());
              assertThat(List.of(box.y(), box.bottom()))
                  .allMatch(y -> y >= cell.y() && y <= cell.bottom());
            });
  }
}
