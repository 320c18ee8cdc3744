package io.github.movewright.view;

import io.github.movewright.view.internal.text.ColourDepth;
import io.github.movewright.view.internal.text.TextScreen;
import java.util.Optional;

/**
 * Draws a screen as text: plain, for a pipe or a test, or with a terminal's escape codes.
 *
 * <pre>{@code
 * System.out.println(TextPainter.coloured().withSize(80, 24).paint(screen));
 * }</pre>
 *
 * <p>Control characters in a game's text are spelled out, and wide glyphs take two columns.
 */
public final class TextPainter {
  private static final int UNBOUNDED = 1 << 28;

  private final ColourDepth depth;
  private final boolean ascii;
  private final int columns;
  private final int rows;

  private TextPainter(ColourDepth depth, boolean ascii, int columns, int rows) {
    this.depth = depth;
    this.ascii = ascii;
    this.columns = columns;
    this.rows = rows;
  }

  /** Returns a painter that writes no escape codes. */
  public static TextPainter plain() {
    return new TextPainter(ColourDepth.NONE, false, UNBOUNDED, UNBOUNDED);
  }

  /** Returns a painter that uses bold, faint and reversed text, but no colour. */
  public static TextPainter monochrome() {
    return new TextPainter(ColourDepth.WEIGHT, false, UNBOUNDED, UNBOUNDED);
  }

  /** Returns a painter that uses colour too. */
  public static TextPainter coloured() {
    return new TextPainter(ColourDepth.COLOUR, false, UNBOUNDED, UNBOUNDED);
  }

  /** Returns this painter keeping to ASCII, with each tile's {@linkplain Tile#ascii stand-in}. */
  public TextPainter withAsciiOnly() {
    return new TextPainter(depth, true, columns, rows);
  }

  /**
   * Returns this painter keeping within a size. It packs cells closer, moves log and status to the
   * side, and at last shows only the part of each panel round the cursor or the focus.
   */
  public TextPainter withSize(int columns, int rows) {
    if (columns < 1 || rows < 1) {
      throw new IllegalArgumentException("a size is at least 1 by 1: " + columns + " by " + rows);
    }
    return new TextPainter(depth, ascii, Math.min(columns, UNBOUNDED), Math.min(rows, UNBOUNDED));
  }

  /** Returns the screen's lines, with {@code \n} between them and none at the end. */
  public String paint(Screen screen) {
    return new TextScreen(depth, ascii, columns, rows).paint(screen);
  }

  /**
   * Returns the cell that {@link #paint} draws at a column and a row, counted from 0, for a
   * terminal with a mouse.
   */
  public Optional<Cursor> cursorAt(Screen screen, int column, int row) {
    return new TextScreen(depth, ascii, columns, rows).cursorAt(screen, column, row);
  }
}
