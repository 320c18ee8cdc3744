package io.github.movewright.view;

import io.github.movewright.grid.Direction;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How one cell looks, such as {@code Tile.of("X").withColour(Colour.BLUE).with(Emphasis.WINNING)}.
 * An immutable value.
 */
public final class Tile {
  private static final int BLOCK = 1;
  private static final int FIRST_BORDER = 1 << 1;
  private static final int OFF_BOARD = 1 << 5;
  private static final int FIRST_EMPHASIS = 1 << 6;
  private static final Tile EMPTY = of("");

  /** What most tiles lack. */
  private record Drawing(
      @Nullable Picture sprite,
      @Nullable Colour background,
      List<String> pencilMarks,
      Map<Direction, String> signs) {
    static final Drawing NONE = new Drawing(null, null, List.of(), Map.of());
  }

  private final String glyph;
  private final String ascii;
  private final String label;
  private final Colour colour;
  private final int flags;
  private final Drawing drawing;

  private Tile(
      String glyph, String ascii, String label, Colour colour, int flags, Drawing drawing) {
    this.glyph = Objects.requireNonNull(glyph, "glyph");
    this.ascii = ascii;
    this.label = Objects.requireNonNull(label, "label");
    this.colour = Objects.requireNonNull(colour, "colour");
    this.flags = flags;
    this.drawing = drawing;
  }

  /** Returns the tile of a cell with nothing in it. */
  public static Tile empty() {
    return EMPTY;
  }

  /** Returns a tile that shows a glyph: one character, or a few, such as {@code 2048}. */
  public static Tile of(String glyph) {
    return new Tile(glyph, "", "", Colour.PLAIN, 0, Drawing.NONE);
  }

  /**
   * Returns a tile that fills its cell, such as a wall. Text repeats the glyph across the cell;
   * pictures paint a block instead.
   */
  public static Tile block(String glyph) {
    return new Tile(glyph, "", "", Colour.PLAIN, BLOCK, Drawing.NONE);
  }

  /** Returns this tile in a colour. */
  public Tile withColour(Colour colour) {
    return new Tile(glyph, ascii, label, colour, flags, drawing);
  }

  /** Returns this tile with one more emphasis. */
  public Tile with(Emphasis emphasis) {
    return new Tile(
        glyph, ascii, label, colour, flags | FIRST_EMPHASIS << emphasis.ordinal(), drawing);
  }

  /** Returns this tile with a thick border on one more side. Its neighbour need not repeat it. */
  public Tile withBorder(Direction side) {
    return new Tile(glyph, ascii, label, colour, flags | FIRST_BORDER << side.ordinal(), drawing);
  }

  /**
   * Returns this tile with its name in words. A {@linkplain Panel.Style#LIST list} shows it beside
   * the glyph; elsewhere it is the cell's tooltip, and what a screen reader says.
   */
  public Tile withLabel(String label) {
    return new Tile(glyph, ascii, label, colour, flags, drawing);
  }

  /**
   * Returns this tile with a stand-in for terminals and fonts that lack its glyph.
   *
   * @throws IllegalArgumentException if the stand-in is not printable ASCII
   */
  public Tile withAscii(String standIn) {
    if (!standIn.chars().allMatch(letter -> letter >= ' ' && letter <= '~')) {
      throw new IllegalArgumentException("a stand-in must be printable ASCII: " + standIn);
    }
    return new Tile(glyph, standIn, label, colour, flags, drawing);
  }

  /**
   * Returns this tile with a picture in place of its glyph, which only text then shows. The cell is
   * the square from 0,0 to 100,100. A part {@linkplain Picture#withId with an id} glides from cell
   * to cell, and any other is cut off at the cell's edge.
   */
  public Tile withSprite(Picture sprite) {
    Objects.requireNonNull(sprite, "sprite");
    return drawn(new Drawing(sprite, drawing.background(), drawing.pencilMarks(), drawing.signs()));
  }

  /**
   * Returns this tile on a ground that is tinted in a colour, lightly enough for any glyph to be
   * read on it. Text tints only an empty tile.
   */
  public Tile withBackground(Colour background) {
    Objects.requireNonNull(background, "background");
    return drawn(new Drawing(drawing.sprite(), background, drawing.pencilMarks(), drawing.signs()));
  }

  /**
   * Returns this tile with small texts in rows, as the candidates of a Sudoku's cell are noted.
   * Each has its own place, which an empty text leaves free. Text shows only that there are some.
   */
  public Tile withPencilMarks(List<String> marks) {
    boolean none = marks.stream().allMatch(String::isEmpty);
    return drawn(
        new Drawing(
            drawing.sprite(),
            drawing.background(),
            none ? List.of() : List.copyOf(marks),
            drawing.signs()));
  }

  /**
   * Returns this tile with a short text on the edge that it shares with a neighbour, which need not
   * repeat it. An empty text is none. Between two rows, {@code <} and {@code >} are turned as if
   * the upper tile were the left one.
   */
  public Tile withSign(Direction side, String sign) {
    Map<Direction, String> signs = new HashMap<>(drawing.signs());
    signs.put(side, sign);
    signs.values().removeIf(String::isEmpty);
    return drawn(
        new Drawing(
            drawing.sprite(), drawing.background(), drawing.pencilMarks(), Map.copyOf(signs)));
  }

  /**
   * Returns this tile as no part of the board, like a clue along its edge or a corner that it
   * lacks. It has no ground or lines, and neither the cursor nor a click stops on it.
   */
  public Tile offBoard() {
    return new Tile(glyph, ascii, label, colour, flags | OFF_BOARD, drawing);
  }

  /** Returns whether this tile is no part of the board. */
  public boolean isOffBoard() {
    return (flags & OFF_BOARD) != 0;
  }

  /** Returns the colour of its ground, if it has one of its own. */
  public Optional<Colour> background() {
    return Optional.ofNullable(drawing.background());
  }

  /** Returns the text in each place for a pencil mark, or no places if nothing is noted. */
  public List<String> pencilMarks() {
    return drawing.pencilMarks();
  }

  /** Returns its {@linkplain #withSign signs}, by side, in no order. */
  public Map<Direction, String> signs() {
    return drawing.signs();
  }

  /** Returns the sprite, if there is one. */
  public Optional<Picture> sprite() {
    return Optional.ofNullable(drawing.sprite());
  }

  /** Returns the glyph, which is empty for an empty cell. */
  public String glyph() {
    return glyph;
  }

  /** Returns the stand-in for the glyph, or the glyph itself if none was given. */
  public String ascii() {
    return ascii.isEmpty() ? glyph : ascii;
  }

  /** Returns the name in words, which may be empty. */
  public String label() {
    return label;
  }

  /** Returns the colour. */
  public Colour colour() {
    return colour;
  }

  /** Returns whether this tile fills its cell. */
  public boolean isBlock() {
    return (flags & BLOCK) != 0;
  }

  /** Returns whether this tile has an emphasis. */
  public boolean has(Emphasis emphasis) {
    return (flags & FIRST_EMPHASIS << emphasis.ordinal()) != 0;
  }

  /** Returns whether this tile has a thick border on a side. */
  public boolean hasBorder(Direction side) {
    return (flags & FIRST_BORDER << side.ordinal()) != 0;
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Tile that
        && flags == that.flags
        && colour == that.colour
        && glyph.equals(that.glyph)
        && ascii.equals(that.ascii)
        && label.equals(that.label)
        && drawing.equals(that.drawing);
  }

  @Override
  public int hashCode() {
    int words = glyph.hashCode() * 31 + label.hashCode();
    return ((words * 31 + colour.ordinal()) * 31 + flags) * 31 + drawing.hashCode();
  }

  /** Returns the glyph. */
  @Override
  public String toString() {
    return glyph;
  }

  private Tile drawn(Drawing changed) {
    return new Tile(glyph, ascii, label, colour, flags, changed);
  }
}
