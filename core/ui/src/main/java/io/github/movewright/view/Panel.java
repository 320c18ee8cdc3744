package io.github.movewright.view;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.internal.picture.Part;
import io.github.movewright.view.internal.picture.PictureNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A titled grid of tiles, which may be drawn as a free picture: one of those that stand side by
 * side on a {@link Screen}. Immutable.
 */
public final class Panel {
  /** How a panel's cells are set out. */
  public enum Style {
    /** Ruled squares, as for five in a row or Sudoku. */
    BOARD,
    /** Small squares that touch, with no lines, as for a maze or falling blocks. */
    FIELD,
    /** Wide cells that show each tile's label beside its glyph, as for the people on a bank. */
    LIST
  }

  private record Edges(List<String> columns, List<String> rows) {}

  private final String title;
  private final Grid<Tile> tiles;
  private final Style style;
  private final @Nullable Cell focus;
  private final Edges edges;
  private final List<PanelPicture> pictures;

  private Panel(
      String title,
      Grid<Tile> tiles,
      Style style,
      @Nullable Cell focus,
      Edges edges,
      List<PanelPicture> pictures) {
    this.title = Objects.requireNonNull(title, "title");
    this.tiles = tiles;
    this.style = Objects.requireNonNull(style, "style");
    this.focus = focus;
    this.edges = edges;
    this.pictures = pictures;
  }

  /** Returns a board without a title, asking once for each cell's tile. */
  public static Panel of(int width, int height, Function<Cell, Tile> tile) {
    Edges none = new Edges(List.of(), List.of());
    return new Panel("", Grid.of(width, height, tile), Style.BOARD, null, none, List.of());
  }

  /** Returns this panel under a title. */
  public Panel withTitle(String title) {
    return new Panel(title, tiles, style, focus, edges, pictures);
  }

  /** Returns this panel in a style. */
  public Panel withStyle(Style style) {
    return new Panel(title, tiles, style, focus, edges, pictures);
  }

  /** Returns this panel with a cell to keep in sight when there is no room for all of them. */
  public Panel withFocus(Cell focus) {
    return new Panel(title, tiles, style, Objects.requireNonNull(focus, "focus"), edges, pictures);
  }

  /**
   * Returns this panel with short names, such as letters, under its columns and beside its rows.
   * Either list may be empty. A picture draws its own. In text, a field with such names is spaced
   * like a board.
   *
   * @throws IllegalArgumentException if a list has names, but not one for each
   */
  public Panel withEdges(List<String> columns, List<String> rows) {
    Edges named =
        new Edges(names(columns, tiles.width(), "columns"), names(rows, tiles.height(), "rows"));
    return new Panel(title, tiles, style, focus, named, pictures);
  }

  /**
   * Returns this panel with a picture in place of its cells, wherever pictures can be shown; text
   * still shows the tiles. The cursor keeps to the parts {@linkplain Picture#withCell that stand
   * for cells}. The rectangle from 0,0 to a width and a height is shown as large as it fits. On a
   * screen with no other panel, what is drawn beyond it fills the room that is left.
   *
   * @throws IllegalArgumentException if a part stands for a cell that this panel lacks
   */
  public Panel withPicture(double width, double height, Picture picture) {
    return new Panel(title, tiles, style, focus, edges, List.of())
        .orPicture(width, height, picture);
  }

  /**
   * Returns this panel with one more layout of its picture, such as a tall one for a phone. A front
   * end shows the one whose shape is nearest to its window's. If the screen's first panel is a
   * board or a field, the tallest layout is shown beside it, or in an upright window the widest
   * below it.
   *
   * @throws IllegalArgumentException if a part stands for a cell that this panel lacks
   */
  public Panel orPicture(double width, double height, Picture picture) {
    List<PanelPicture> more = new ArrayList<>(pictures);
    more.add(new PanelPicture(width, height, picture));
    for (Part part : PictureNode.partsOf(picture)) {
      if (part.cell() != null && !tiles.contains(part.cell())) {
        throw new IllegalArgumentException(
            "a part stands for the cell "
                + part.cell()
                + ", but the panel is "
                + (tiles.width() + " by " + tiles.height()));
      }
    }
    return new Panel(title, tiles, style, focus, edges, List.copyOf(more));
  }

  /** Returns the layouts of the picture, in the order given. A plain grid has none. */
  public List<PanelPicture> pictures() {
    return pictures;
  }

  /** Returns whether this is drawn as a picture, wherever pictures can be shown. */
  public boolean hasPicture() {
    return !pictures.isEmpty();
  }

  /** Returns the names under the columns, or none. */
  public List<String> columnNames() {
    return edges.columns();
  }

  /** Returns the names beside the rows, or none. */
  public List<String> rowNames() {
    return edges.rows();
  }

  /** Returns the title, which may be empty. */
  public String title() {
    return title;
  }

  /** Returns the tiles. */
  public Grid<Tile> tiles() {
    return tiles;
  }

  /** Returns the style. */
  public Style style() {
    return style;
  }

  /** Returns the cell to keep in sight, if there is one. */
  public Optional<Cell> focus() {
    return Optional.ofNullable(focus);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Panel that
        && title.equals(that.title)
        && style == that.style
        && Objects.equals(focus, that.focus)
        && edges.equals(that.edges)
        && tiles.equals(that.tiles)
        && pictures.equals(that.pictures);
  }

  @Override
  public int hashCode() {
    return 31 * title.hashCode() + tiles.hashCode();
  }

  @Override
  public String toString() {
    return title + tiles;
  }

  Panel withTiles(Function<Cell, Tile> tile) {
    return new Panel(
        title, Grid.of(tiles.width(), tiles.height(), tile), style, focus, edges, pictures);
  }

  Panel withMark(Cell cell, Emphasis mark) {
    return tiles.contains(cell)
        ? new Panel(
            title, tiles.with(cell, tiles.get(cell).with(mark)), style, focus, edges, pictures)
        : this;
  }

  private static List<String> names(List<String> names, int count, String what) {
    if (!names.isEmpty() && names.size() != count) {
      throw new IllegalArgumentException(
          "there are " + count + " " + what + ", but " + names.size() + " names for them");
    }
    return List.copyOf(names);
  }
}
