package io.github.movewright.view;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A titled grid of tiles: one of those that stand side by side on a {@link Screen}. Immutable. */
public final class Panel {
  /** How a panel's cells are set out. */
  public enum Style {
    /** Ruled squares, as for five in a row or Sudoku. */
    BOARD,
    /** Squares that touch, with no lines, as for a maze or falling blocks. */
    FIELD,
    /** Wide cells that show each tile's label beside its glyph, as for the people on a bank. */
    LIST
  }

  private final String title;
  private final Grid<Tile> tiles;
  private final Style style;
  private final @Nullable Cell focus;

  private Panel(String title, Grid<Tile> tiles, Style style, @Nullable Cell focus) {
    this.title = Objects.requireNonNull(title, "title");
    this.tiles = tiles;
    this.style = Objects.requireNonNull(style, "style");
    this.focus = focus;
  }

  /** Returns a board without a title, asking once for each cell's tile. */
  public static Panel of(int width, int height, Function<Cell, Tile> tile) {
    return new Panel("", Grid.of(width, height, tile), Style.BOARD, null);
  }

  /** Returns this panel under a title. */
  public Panel withTitle(String title) {
    return new Panel(title, tiles, style, focus);
  }

  /** Returns this panel in a style. */
  public Panel withStyle(Style style) {
    return new Panel(title, tiles, style, focus);
  }

  /** Returns this panel with a cell to keep in sight when there is no room for all of them. */
  public Panel withFocus(Cell focus) {
    return new Panel(title, tiles, style, Objects.requireNonNull(focus, "focus"));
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
        && tiles.equals(that.tiles);
  }

  @Override
  public int hashCode() {
    return 31 * title.hashCode() + tiles.hashCode();
  }

  @Override
  public String toString() {
    return title + tiles;
  }
}
