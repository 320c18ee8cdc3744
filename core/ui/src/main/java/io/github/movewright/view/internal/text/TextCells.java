package io.github.movewright.view.internal.text;

import io.github.movewright.game.Printable;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Columns;
import io.github.movewright.view.internal.EdgeSigns;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What each tile of one panel looks like as text, all at the same width. */
final class TextCells {
  private static final int WIDEST_GLYPH = 8;
  private static final int WIDEST_NAME = 3;
  private static final int WIDEST_LABEL = 60;
  private static final int NARROWEST_ROW = 12;

  private final Panel.Style style;
  private final boolean ascii;
  private final Map<Tile, String> texts = new HashMap<>();
  private final int widestGlyph;
  private final Grid<Tile> tiles;
  private final int signWidth;
  private final int width;

  TextCells(Screen screen, Panel panel, boolean ascii, boolean tight) {
    // Cells that are named along the edges need room for their names, the cursor and their marks.
    boolean named = panel.style() == Panel.Style.FIELD && !panel.columnNames().isEmpty();
    this.style = named ? Panel.Style.BOARD : panel.style();
    this.ascii = ascii;
    // The tiles behind a picture are never drawn in squares, so they may hold whole words.
    widestGlyph = panel.hasPicture() ? WIDEST_LABEL : WIDEST_GLYPH;
    // Lists share one width, so that nothing jumps when a tile goes from one to another.
    boolean shares = style == Panel.Style.LIST && !tight;
    (shares ? screen.panels() : List.of(panel))
        .stream()
            .filter(each -> each.style() == panel.style())
            .flatMap(each -> each.tiles().cells().map(each.tiles()::get))
            .forEach(tile -> texts.computeIfAbsent(tile, this::bare));
    tiles = panel.tiles();
    signWidth = widestSign();
    int least =
        switch (style) {
          case BOARD -> 1;
          case FIELD -> tight ? 1 : 2;
          case LIST -> tight || panel.tiles().width() > 1 ? 1 : NARROWEST_ROW;
        };
    width =
        Math.max(
            Math.max(least, signWidth),
            texts.values().stream().mapToInt(Columns::width).max().orElseThrow());
    texts.replaceAll(this::padded);
  }

  Panel.Style style() {
    return style;
  }

  int width() {
    return width;
  }

  /** Returns the width of the widest sign between two cells, or 0 if there is none. */
  int signWidth() {
    return signWidth;
  }

  String sign(int x, int y, Direction side) {
    String sign = EdgeSigns.at(tiles, x, y, side);
    return sign.isEmpty() ? "" : shown(sign);
  }

  String text(Tile tile) {
    return texts.getOrDefault(tile, "");
  }

  /** Returns a game's text as this panel can show it. */
  String shown(String text) {
    return ascii ? Columns.ascii(Printable.of(text)) : Printable.of(text);
  }

  String edgeName(String name) {
    return Columns.cut(shown(name), WIDEST_NAME);
  }

  private int widestSign() {
    if (texts.keySet().stream().allMatch(tile -> tile.signs().isEmpty())) {
      return 0;
    }
    return tiles
        .cells()
        .flatMap(
            at -> Stream.of(Direction.LEFT, Direction.UP).map(side -> sign(at.x(), at.y(), side)))
        .mapToInt(Columns::width)
        .max()
        .orElseThrow();
  }

  private String bare(Tile tile) {
    String glyph = Columns.cut(shown(ascii ? tile.ascii() : tile.glyph()), widestGlyph);
    if (tile.isBlock() && (tile.has(Emphasis.GHOST) || tile.has(Emphasis.DIMMED))) {
      return shown("░");
    }
    if (style == Panel.Style.LIST && !tile.label().isEmpty()) {
      return (glyph.isEmpty() ? "" : glyph + " ") + Columns.cut(shown(tile.label()), WIDEST_LABEL);
    }
    if (glyph.isEmpty() && !tile.pencilMarks().isEmpty()) {
      return "+";
    }
    return glyph.isEmpty() && style == Panel.Style.BOARD && !tile.isOffBoard() ? shown("·") : glyph;
  }

  private String padded(Tile tile, String bare) {
    boolean isLabelled = style == Panel.Style.LIST && !tile.label().isEmpty();
    String text = tile.isBlock() && !isLabelled ? Columns.cut(bare.repeat(width), width) : bare;
    String padding = " ".repeat(width - Columns.width(text));
    return style == Panel.Style.BOARD ? padding + text : text + padding;
  }
}
