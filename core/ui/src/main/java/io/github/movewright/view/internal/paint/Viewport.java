package io.github.movewright.view.internal.paint;

import io.github.movewright.game.Printable;
import io.github.movewright.grid.Cell;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.PanelPicture;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Canvas;
import io.github.movewright.view.draw.Columns;
import io.github.movewright.view.draw.Palette;
import io.github.movewright.view.draw.TextStyle;
import io.github.movewright.view.internal.picture.Bounds;
import io.github.movewright.view.internal.picture.Part;
import io.github.movewright.view.internal.picture.PictureNode;
import io.github.movewright.view.internal.picture.Pose;
import io.github.movewright.view.internal.picture.Transform;
import io.github.movewright.view.internal.picture.Vector;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * One panel, placed in pixels: as a grid of cells, or as one layout of its picture.
 *
 * @param index which of the screen's panels it is
 * @param shown the cells that are in sight
 * @param area the pixels that they, or the picture, take
 */
public record Viewport(
    int index,
    Panel panel,
    Optional<PanelPicture> picture,
    Optional<Cell> cursor,
    Box shown,
    Box area) {
  /** A journey of this many cells is timed as one across a whole picture. */
  private static final int CELLS_A_SPAN = 40;

  /** Returns whether no panel has moved, scrolled or changed its size. */
  public static boolean arePlacedAlike(List<Viewport> some, List<Viewport> others) {
    return some.size() == others.size()
        && some.stream().allMatch(each -> each.isPlacedAs(others.get(each.index)));
  }

  /** Returns the parts of all pictures, and those of sprites that may glide, in painting order. */
  public static List<PlacedPart> partsOf(List<Viewport> viewports, Box room) {
    List<PlacedPart> parts = new ArrayList<>();
    for (Viewport viewport : viewports) {
      viewport.addParts(parts, viewports.size() == 1 ? room : viewport.area);
    }
    return parts;
  }

  /** Returns the panel's style. */
  public Panel.Style style() {
    return panel.style();
  }

  /** Returns the pixels of a cell. */
  public Box boxOf(Cell cell) {
    return new Box(
        area.x() + (cell.x() - shown.x()) * cellWidth(),
        area.y() + (cell.y() - shown.y()) * cellHeight(),
        cellWidth(),
        cellHeight());
  }

  /** Returns the cell at a pixel, if there is one. */
  public Optional<Cell> cellAt(int x, int y) {
    return picture.isPresent()
            || x < area.x()
            || x >= area.right()
            || y < area.y()
            || y >= area.bottom()
        ? Optional.empty()
        : Optional.of(nearest(x, y)).filter(cell -> !panel.tiles().get(cell).isOffBoard());
  }

  /** Hands over the cells that touch a box of pixels, in reading order. */
  public void forEachCellIn(Box pixels, Consumer<Cell> action) {
    if (picture.isPresent()
        || pixels.right() <= area.x()
        || pixels.x() >= area.right()
        || pixels.bottom() <= area.y()
        || pixels.y() >= area.bottom()) {
      return;
    }
    Cell first = nearest(pixels.x(), pixels.y());
    Cell last = nearest(pixels.right() - 1, pixels.bottom() - 1);
    for (int y = first.y(); y <= last.y(); y++) {
      for (int x = first.x(); x <= last.x(); x++) {
        action.accept(new Cell(x, y));
      }
    }
  }

  /** Returns a cell's tile. */
  public Tile tileAt(Cell cell) {
    return panel.tiles().get(cell);
  }

  /** Paints the lines and thick borders that touch a box of pixels. They lie over the tiles. */
  public void paintLines(Canvas canvas, Palette palette, Box pixels) {
    if (picture.isEmpty()) {
      Box near = pixels.inset(-GridLines.thickness(cellHeight()));
      new GridLines(this, nearest(near.x(), near.y()), nearest(near.right(), near.bottom()))
          .paint(canvas, palette);
    }
  }

  /** Paints what lies under the cells, and the names along their edges. */
  public void paintGround(Canvas canvas, Palette palette) {
    if (picture.isPresent()) {
      return;
    }
    boolean ruled = style() == Panel.Style.BOARD;
    canvas.fill(ruled ? area : area.inset(-4), ruled ? 0 : 8, palette.ground());
    paintScrollBars(canvas, palette);
    TextStyle style = new TextStyle(Math.min(cellHeight() * 3 / 5, 13), false, palette.faint());
    int edge = ScreenLayout.EDGE;
    for (int x = shown.x(); x < Math.min(shown.right(), panel.columnNames().size()); x++) {
      Box box = new Box(boxOf(new Cell(x, 0)).x(), area.bottom() + 2, cellWidth(), edge - 2);
      name(canvas, panel.columnNames().get(x), box, style);
    }
    for (int y = shown.y(); y < Math.min(shown.bottom(), panel.rowNames().size()); y++) {
      Box box = new Box(area.x() - edge, boxOf(new Cell(0, y)).y(), edge - 2, cellHeight());
      name(canvas, panel.rowNames().get(y), box, style);
    }
  }

  /** Paints what lies over the parts: the title, the marks on gliding sprites, and the cursor. */
  public void paintOverlay(Canvas canvas, Palette palette, List<PlacedPart> parts) {
    if (!panel.title().isEmpty()) {
      int title = ScreenLayout.TITLE;
      Box room =
          new Box(area.x(), area.y() - title, area.width() + ScreenLayout.GAP / 2, title - 6);
      TextStyle style = new TextStyle(13, true, palette.faint());
      canvas.words(fitted(panel.title(), room, style), room, style);
    }
    if (picture.isPresent()) {
      PartRenderer renderer = new PartRenderer(canvas, palette);
      for (Cell cell : framed()) {
        renderer.paintFrame(parts, new Cursor(index, cell), tileAt(cell));
      }
      cursor.ifPresent(cell -> renderer.paintCursor(parts, new Cursor(index, cell)));
      return;
    }
    if (!parts.isEmpty()) {
      forEachCellIn(
          area,
          cell ->
              TileRenderer.paintOverlay(
                  canvas, palette, panel.tiles().get(cell), panel.style(), boxOf(cell)));
    }
    // A hint's frame stands in for the cursor.
    cursor
        .filter(cell -> !tileAt(cell).has(Emphasis.HINTED))
        .ifPresent(
            cell ->
                canvas.outline(
                    boxOf(cell).inset(Math.max(cellHeight() / 18, 2)),
                    cellHeight() / 8,
                    2,
                    palette.accent()));
  }

  /** Paints the signs between cells that touch a box of pixels. They lie over all else. */
  public void paintSigns(Canvas canvas, Palette palette, Box pixels) {
    forEachCellIn(
        pixels.inset(-SignRenderer.reach(cellHeight())),
        new SignRenderer(canvas, palette, this)::paint);
  }

  /** Returns whether the tiles' labels are written out. */
  public boolean showsLabels() {
    return picture.isEmpty() && style() == Panel.Style.LIST;
  }

  /** Returns the pixels that differ from those of a viewport in the same place, parts aside. */
  public Box changesFrom(Viewport before, Box room) {
    if (!panel.title().equals(before.panel.title())
        || !panel.columnNames().equals(before.panel.columnNames())
        || !panel.rowNames().equals(before.panel.rowNames())
        || panel.tiles().width() != before.panel.tiles().width()
        || panel.tiles().height() != before.panel.tiles().height()) {
      return room;
    }
    if (picture.isPresent()) {
      return framedTiles().equals(before.framedTiles()) ? Box.EMPTY : room;
    }
    List<Cell> cells = new ArrayList<>(before.panel.tiles().differences(panel.tiles()));
    if (!cursor.equals(before.cursor)) {
      cursor.ifPresent(cells::add);
      before.cursor.ifPresent(cells::add);
    }
    return cells.stream()
        .map(cell -> Bounds.of(boxOf(cell)).grown(reach(cell, before)).partOf(room))
        .reduce(Box.EMPTY, Box::plus);
  }

  /** Returns what is under the cursor in words, or nothing if it is in another panel. */
  public String description() {
    return cursor
        .map(
            cell -> {
              Tile tile = panel.tiles().get(cell);
              String content = tile.label().isEmpty() ? tile.glyph() : tile.label();
              content +=
                  tile.has(Emphasis.PICKED)
                      ? ", picked"
                      : tile.has(Emphasis.TARGET) ? ", marked" : "";
              boolean named = picture.isPresent() && !tile.label().isEmpty();
              return (panel.title() + (named ? " " : " " + nameOf(cell) + " ") + content).strip();
            })
        .orElse("");
  }

  /** Returns as much of a text as a box is likely to hold, in any common font. */
  static String fitted(String text, Box room, TextStyle textStyle) {
    String whole = Printable.of(text);
    int columns = Math.max(room.width() * 100 / (textStyle.size() * 56), 2);
    return Columns.width(whole) <= columns ? whole : Columns.cut(whole, columns - 1) + "…";
  }

  /** Returns how far a cell's thick borders or signs reach into its neighbours, now or before. */
  private int reach(Cell cell, Viewport before) {
    boolean hasSigns =
        Stream.of(this, before)
            .map(each -> each.panel.tiles())
            .anyMatch(tiles -> tiles.contains(cell) && !tiles.get(cell).signs().isEmpty());
    return hasSigns ? SignRenderer.reach(cellHeight()) : GridLines.thickness(cellHeight());
  }

  private List<Cell> framed() {
    return panel
        .tiles()
        .cells()
        .filter(
            cell -> TileRenderer.isFramed(tileAt(cell)) || TileRenderer.isPointedAt(tileAt(cell)))
        .toList();
  }

  private List<Map.Entry<Cell, Tile>> framedTiles() {
    return framed().stream().map(cell -> Map.entry(cell, tileAt(cell))).toList();
  }

  private boolean isPlacedAs(Viewport other) {
    return area.equals(other.area)
        && picture.isPresent() == other.picture.isPresent()
        && (picture.isPresent() || (shown.equals(other.shown) && style() == other.style()));
  }

  private void addParts(List<PlacedPart> parts, Box clip) {
    picture.ifPresent(
        chosen -> {
          double scale = Math.max(area.width() / chosen.width(), area.height() / chosen.height());
          Pose pose = new Pose(Transform.of(area.x(), area.y(), scale), 1);
          int span = Math.max(area.width(), area.height());
          for (Part part : PictureNode.partsOf(chosen.picture())) {
            parts.add(new PlacedPart(part.within(pose), index, Colour.PLAIN, clip, span));
          }
        });
    forEachCellIn(
        area,
        cell -> {
          Tile tile = panel.tiles().get(cell);
          Box box = boxOf(cell);
          for (Part part : TileRenderer.glidingParts(tile, box)) {
            boolean isHeld =
                tile.has(Emphasis.PICKED)
                    && !part.pose().transform().origin().equals(new Vector(box.x(), box.y()));
            parts.add(
                new PlacedPart(
                    part,
                    index,
                    tile.colour(),
                    part.id() == null ? box : clip,
                    CELLS_A_SPAN * cellHeight(),
                    isHeld));
          }
        });
  }

  private String nameOf(Cell cell) {
    return panel.columnNames().isEmpty() || panel.rowNames().isEmpty()
        ? cell.toString()
        : panel.columnNames().get(cell.x()) + " " + panel.rowNames().get(cell.y());
  }

  private static void name(Canvas canvas, String name, Box box, TextStyle style) {
    if (style.size() >= 6) {
      String shown = Columns.cut(Printable.of(name), 3);
      canvas.glyph(shown, shown, box, style);
    }
  }

  /** Thin bars along two edges say which part of a large field is in sight. */
  private void paintScrollBars(Canvas canvas, Palette palette) {
    int columns = panel.tiles().width();
    int rows = panel.tiles().height();
    if (shown.width() < columns) {
      int x = area.x() + area.width() * shown.x() / columns;
      canvas.fill(
          new Box(x, area.bottom() + 1, Math.max(area.width() * shown.width() / columns, 4), 3),
          1,
          palette.faint());
    }
    if (shown.height() < rows) {
      int y = area.y() + area.height() * shown.y() / rows;
      canvas.fill(
          new Box(area.right() + 1, y, 3, Math.max(area.height() * shown.height() / rows, 4)),
          1,
          palette.faint());
    }
  }

  private Cell nearest(int x, int y) {
    return new Cell(
        shown.x() + Math.max(0, Math.min((x - area.x()) / cellWidth(), shown.width() - 1)),
        shown.y() + Math.max(0, Math.min((y - area.y()) / cellHeight(), shown.height() - 1)));
  }

  private int cellWidth() {
    return area.width() / shown.width();
  }

  private int cellHeight() {
    return area.height() / shown.height();
  }
}
