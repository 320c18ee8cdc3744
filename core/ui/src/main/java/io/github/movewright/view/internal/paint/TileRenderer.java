package io.github.movewright.view.internal.paint;

import io.github.movewright.game.Printable;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Picture;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Canvas;
import io.github.movewright.view.draw.Columns;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.TextStyle;
import io.github.movewright.view.internal.picture.Part;
import io.github.movewright.view.internal.picture.PictureNode;
import io.github.movewright.view.internal.picture.Pose;
import io.github.movewright.view.internal.picture.Transform;
import java.util.List;
import java.util.stream.Stream;

/** Paints one tile, within its own box, so that a cell can be repainted alone. */
public final class TileRenderer {
  private static final int SMALLEST_LEGIBLE = 8;
  private static final int WIDEST_GLYPH = 8;
  private static final int SPRITE_SIDE = 100;

  private final Canvas canvas;
  private final Palette palette;
  private final Tile tile;
  private final int size;
  private final int rgb;

  private TileRenderer(Canvas canvas, Palette palette, Tile tile, int size) {
    this.canvas = canvas;
    this.palette = palette;
    this.tile = tile;
    this.size = size;
    int full = tile.has(Emphasis.CONFLICT) ? palette.of(Colour.RED) : palette.of(tile.colour());
    if (tile.isBlock() && tile.colour() == Colour.GREY) {
      // Scenery stands back, so that what moves in it stands out.
      full = palette.faded(full, 65);
    }
    boolean faint = tile.has(Emphasis.DIMMED) || tile.has(Emphasis.GHOST);
    this.rgb = palette.faded(full, faint ? 50 : tile.has(Emphasis.TRAIL) ? 70 : 100);
  }

  /** Paints a tile on the ground of a panel, all but the parts of its sprite that may glide. */
  public static void paint(Canvas canvas, Palette palette, Tile tile, Panel.Style style, Box box) {
    TileRenderer renderer = new TileRenderer(canvas, palette, tile, box.height());
    boolean labelled = style == Panel.Style.LIST && !tile.label().isEmpty();
    if (renderer.size < SMALLEST_LEGIBLE) {
      renderer.ground(box, false);
      renderer.speck(box);
      return;
    }
    renderer.ground(box, labelled);
    Box square = new Box(box.x(), box.y(), renderer.size, renderer.size);
    if (tile.sprite().isPresent()) {
      renderer.sprite(square);
    } else if (tile.isBlock()) {
      renderer.block(labelled ? square.inset(renderer.size / 4) : box);
    } else if (!tile.glyph().isEmpty()) {
      renderer.glyph(square, style);
    }
    if (labelled) {
      renderer.label(box);
    }
    renderer.pencilMarks(square);
    renderer.marks(
        style,
        box,
        tile.isBlock() && !labelled && tile.sprite().isEmpty() ? palette.backdrop() : renderer.rgb);
  }

  /** Paints a tile's marks again, if parts that glide have been painted over them. */
  static void paintOverlay(Canvas canvas, Palette palette, Tile tile, Panel.Style style, Box box) {
    if ((tile.has(Emphasis.WINNING)
            || tile.has(Emphasis.CONFLICT)
            || isFramed(tile)
            || tile.has(Emphasis.TARGET))
        && !glidingParts(tile, box).isEmpty()) {
      TileRenderer renderer = new TileRenderer(canvas, palette, tile, box.height());
      renderer.marks(style, box, renderer.rgb);
    }
  }

  /** Returns whether a hint puts a frame round a tile. */
  static boolean isFramed(Tile tile) {
    return tile.has(Emphasis.HINTED) || tile.has(Emphasis.REASON);
  }

  /** Returns whether a tile is picked for a move, or may be picked next. */
  static boolean isPointedAt(Tile tile) {
    return tile.has(Emphasis.PICKED) || tile.has(Emphasis.TARGET);
  }

  /** Returns a sprite that looks like a tile's glyph. */
  public static Picture glyphAsSprite(Tile tile, Panel.Style style) {
    String glyph = Columns.cut(Printable.of(tile.glyph()), WIDEST_GLYPH);
    Picture text =
        Picture.text(glyph, SPRITE_SIDE / 2.0, SPRITE_SIDE / 2.0, glyphPercent(glyph, style));
    return tile.has(Emphasis.GIVEN) ? text.bold() : text;
  }

  /** Returns the first part of a tile's sprite that has an id, and all above it, in pixels. */
  static List<Part> glidingParts(Tile tile, Box box) {
    return tile.sprite().isEmpty() || box.height() < SMALLEST_LEGIBLE
        ? List.of()
        : spriteParts(tile, box).skip(stillParts(tile)).toList();
  }

  private static int stillParts(Tile tile) {
    List<Part> parts = PictureNode.partsOf(tile.sprite().orElseThrow());
    int count = 0;
    while (count < parts.size() && parts.get(count).id() == null) {
      count++;
    }
    return count;
  }

  private static Stream<Part> spriteParts(Tile tile, Box box) {
    boolean faint =
        tile.has(Emphasis.DIMMED) || tile.has(Emphasis.GHOST) || tile.has(Emphasis.TRAIL);
    Pose pose =
        new Pose(
            Transform.of(box.x(), box.y(), (double) box.height() / SPRITE_SIDE), faint ? 0.45 : 1);
    return PictureNode.partsOf(tile.sprite().orElseThrow()).stream().map(part -> part.within(pose));
  }

  private void sprite(Box square) {
    PartRenderer renderer = new PartRenderer(canvas, palette);
    spriteParts(tile, square)
        .limit(stillParts(tile))
        .forEach(part -> renderer.paint(new PlacedPart(part, 0, tile.colour(), square, 0)));
  }

  private void speck(Box box) {
    boolean hasFigure = tile.sprite().isPresent() && !tile.isOffBoard();
    if (tile.isBlock() || hasFigure || !tile.glyph().isBlank()) {
      boolean slight =
          !tile.isBlock() && (tile.has(Emphasis.TRAIL) || tile.colour() == Colour.GREY);
      canvas.fill(box, tile.isBlock() ? 0 : size / 2, slight ? palette.faded(rgb, 40) : rgb);
    }
  }

  private void ground(Box box, boolean labelled) {
    int plain = tile.isOffBoard() ? palette.backdrop() : palette.ground();
    int shade = plain;
    if (labelled) {
      shade = tile.background().map(palette::background).orElse(palette.faded(rgb, 14));
    } else if (tile.has(Emphasis.CONFLICT) || tile.has(Emphasis.WINNING)) {
      shade = tile.isOffBoard() ? plain : palette.faded(rgb, 22);
    } else if (tile.background().isPresent()) {
      shade = palette.background(tile.background().get());
    } else if (tile.has(Emphasis.GIVEN) && !tile.isOffBoard()) {
      shade = palette.faded(palette.text(), 8);
    }
    if (!tile.isOffBoard() && (isFramed(tile) || tile.has(Emphasis.CONTEXT))) {
      shade = Palette.mixed(palette.background(Colour.GREEN), shade, 70);
    }
    if (tile.has(Emphasis.PICKED)) {
      shade = Palette.mixed(palette.of(Colour.BLUE), palette.background(Colour.BLUE), 15);
    }
    if (shade != palette.ground()) {
      canvas.fill(labelled ? box.inset(3) : box, labelled ? size / 6 : 0, shade);
    }
  }

  private void pencilMarks(Box square) {
    List<String> marks = tile.pencilMarks();
    int across = Math.max((int) Math.ceil(Math.sqrt(marks.size())), 2);
    int down = Math.max((marks.size() + across - 1) / across, 2);
    Box room = square.inset(size / 8);
    for (int index = 0; index < marks.size(); index++) {
      String mark = Columns.cut(Printable.of(marks.get(index)), 2);
      Box place =
          new Box(
              room.x() + index % across * room.width() / across,
              room.y() + index / across * room.height() / down,
              room.width() / across,
              room.height() / down);
      if (!mark.isEmpty()) {
        int letters =
            Math.min(size * 3 / 10, place.width() * (Columns.width(mark) > 1 ? 8 : 11) / 10);
        canvas.glyph(mark, mark, place, new TextStyle(letters, false, palette.faint()));
      }
    }
  }

  private void block(Box box) {
    if (tile.has(Emphasis.GHOST)) {
      canvas.outline(box.inset(2), size / 8, 2, rgb);
    } else if (tile.has(Emphasis.DIMMED)) {
      Box inner = box.inset(1);
      canvas.fill(inner, size / 8, palette.faded(rgb, 55));
      canvas.line(
          inner.x() + 2,
          inner.bottom() - 2,
          inner.right() - 2,
          inner.y() + 2,
          palette.faded(palette.of(tile.colour()), 60));
    } else {
      canvas.fill(box.inset(tile.has(Emphasis.TRAIL) ? box.height() / 3 : 1), size / 8, rgb);
    }
  }

  private static int glyphPercent(String glyph, Panel.Style style) {
    int percent =
        switch (style) {
          case BOARD -> 60;
          case FIELD -> 84;
          case LIST -> 48;
        };
    return Math.min(percent, 120 / Math.max(Columns.width(glyph), 1));
  }

  private void glyph(Box box, Panel.Style style) {
    String glyph = Columns.cut(Printable.of(tile.glyph()), WIDEST_GLYPH);
    int percent = glyphPercent(glyph, style);
    if (tile.has(Emphasis.TRAIL) || tile.has(Emphasis.DIMMED)) {
      percent = percent * 4 / 5;
    }
    if (tile.has(Emphasis.GHOST)) {
      canvas.outline(box.inset(3), size / 8, 1, rgb);
    }
    boolean bold =
        tile.has(Emphasis.GIVEN) || tile.has(Emphasis.WINNING) || style == Panel.Style.LIST;
    canvas.glyph(
        glyph, Printable.of(tile.ascii()), box, new TextStyle(size * percent / 100, bold, rgb));
  }

  private void label(Box box) {
    int indent = tile.glyph().isEmpty() && tile.sprite().isEmpty() ? size / 3 : size;
    Box room = new Box(box.x() + indent, box.y(), box.width() - indent - size / 8, size);
    int ink = tile.has(Emphasis.DIMMED) ? palette.faint() : palette.text();
    TextStyle textStyle =
        new TextStyle(Math.max(size * 36 / 100, 9), tile.has(Emphasis.GIVEN), ink);
    canvas.words(Viewport.fitted(tile.label(), room, textStyle), room, textStyle);
  }

  /** A target is a dot where that hides nothing, and else a ring. */
  private void pickMark(Panel.Style style, Box box) {
    int blue = palette.of(Colour.BLUE);
    int thickness = Math.max(size / 20, 2);
    boolean isBare = style != Panel.Style.LIST && tile.glyph().isBlank() && tile.sprite().isEmpty();
    if (!tile.has(Emphasis.TARGET)) {
      canvas.outline(box.inset((thickness + 1) / 2), 0, thickness, blue);
    } else if (isBare) {
      canvas.fill(box.inset(size * 35 / 100), size / 2, blue);
    } else {
      canvas.outline(box.inset(thickness), size / 2, thickness, blue);
    }
  }

  private void marks(Panel.Style style, Box box, int ring) {
    if (isPointedAt(tile)) {
      pickMark(style, box);
    }
    if (tile.has(Emphasis.WINNING)) {
      // On a board, a ring round a drawn cross would look like a nought.
      int radius = style == Panel.Style.BOARD && tile.sprite().isPresent() ? size / 6 : size / 2;
      canvas.outline(box.inset(Math.max(size / 12, 2)), radius, Math.max(size / 20, 2), ring);
    }
    if (isFramed(tile)) {
      int thickness = tile.has(Emphasis.HINTED) ? Math.max(size / 14, 3) : Math.max(size / 30, 1);
      Box frame = box.inset(Math.max(size / 28, 1) + (thickness + 1) / 2);
      canvas.outline(
          frame,
          tile.has(Emphasis.HINTED) ? size / 8 : size / 4,
          thickness,
          palette.of(Colour.GREEN));
    }
    if (tile.has(Emphasis.CONFLICT)) {
      int side = Math.max(size / 3, 7);
      Box badge = new Box(box.right() - side - 1, box.y() + 2, side - 1, side - 1);
      canvas.fill(badge, side / 2, palette.of(Colour.RED));
      canvas.glyph("!", "!", badge, new TextStyle(side * 3 / 4, true, palette.backdrop()));
    }
  }
}
