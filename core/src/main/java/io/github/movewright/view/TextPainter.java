package io.github.movewright.view;

import io.github.movewright.internal.Columns;
import io.github.movewright.internal.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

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
  private static final int GAP = 1;
  private static final int NARROWEST_SIDE = 18;

  private final Ink.Depth depth;
  private final boolean ascii;
  private final int columns;
  private final int rows;

  private TextPainter(Ink.Depth depth, boolean ascii, int columns, int rows) {
    this.depth = depth;
    this.ascii = ascii;
    this.columns = columns;
    this.rows = rows;
  }

  /** Returns a painter that writes no escape codes. */
  public static TextPainter plain() {
    return new TextPainter(Ink.Depth.NONE, false, UNBOUNDED, UNBOUNDED);
  }

  /** Returns a painter that uses bold, faint and reversed text, but no colour. */
  public static TextPainter monochrome() {
    return new TextPainter(Ink.Depth.WEIGHT, false, UNBOUNDED, UNBOUNDED);
  }

  /** Returns a painter that uses colour too. */
  public static TextPainter coloured() {
    return new TextPainter(Ink.Depth.COLOUR, false, UNBOUNDED, UNBOUNDED);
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
    List<TextPanel> panels = fitted(screen);
    int width = widthOf(panels);
    int height = panels.stream().mapToInt(TextPanel::height).max().orElseThrow();
    int spare = columns - width - 2 * GAP;
    List<TextLine> below = words(screen, columns);
    List<TextLine> beside = List.of();
    if (height + below.size() > rows && spare >= NARROWEST_SIDE) {
      below = words(screen.withLog(List.of()), columns);
      beside = words(screen.withStatus().withNotice(""), spare);
      if (height + below.size() + (screen.notice().isEmpty() ? 1 : 0) > rows) {
        below = List.of();
        beside = words(screen, spare);
      }
    }
    int panelRows = Math.max(rows - below.size(), Math.min(height, rows * 2 / 3));

    List<TextLine> lines = new ArrayList<>();
    int left = 0;
    int room = columns - GAP * (panels.size() - 1);
    for (TextPanel panel : panels) {
      List<TextLine> drawn = panel.lines(share(panel, panels, room), panelRows);
      place(lines, drawn, 0, left);
      left += drawn.get(0).width() + GAP;
    }
    lines.addAll(below);
    place(
        lines,
        beside.subList(0, Math.min(beside.size(), below.isEmpty() ? rows : height - 1)),
        1,
        left + GAP);
    return lines.stream()
        .limit(rows)
        .map(line -> line.render(depth, columns))
        .collect(Collectors.joining("\n"));
  }

  private List<TextPanel> fitted(Screen screen) {
    List<TextPanel> roomy = panels(screen, false);
    return widthOf(roomy) <= columns ? roomy : panels(screen, true);
  }

  private List<TextPanel> panels(Screen screen, boolean tight) {
    List<TextPanel> panels = new ArrayList<>();
    for (int index = 0; index < screen.panels().size(); index++) {
      panels.add(new TextPanel(screen, index, ascii, tight));
    }
    return panels;
  }

  private static int widthOf(List<TextPanel> panels) {
    return panels.stream().mapToInt(panel -> panel.width() + GAP).sum() - GAP;
  }

  /** Narrow panels keep their width, and the wide ones share what is left. */
  private static int share(TextPanel panel, List<TextPanel> panels, int room) {
    int[] widths = panels.stream().mapToInt(TextPanel::width).sorted().toArray();
    int left = room;
    for (int index = 0; index < widths.length; index++) {
      int even = left / (widths.length - index);
      if (widths[index] > even) {
        return Math.min(panel.width(), even);
      }
      left -= widths[index];
    }
    return panel.width();
  }

  private static void place(List<TextLine> lines, List<TextLine> block, int top, int left) {
    while (lines.size() < top + block.size()) {
      lines.add(new TextLine());
    }
    for (int row = 0; row < block.size(); row++) {
      lines.get(top + row).padTo(left).add(block.get(row));
    }
  }

  private List<TextLine> words(Screen screen, int width) {
    List<TextLine> lines = new ArrayList<>();
    screen.status().forEach(line -> wrap(line, Ink.PLAIN, width, lines));
    screen.log().forEach(line -> wrap(line, Ink.FAINT, width, lines));
    if (!screen.notice().isEmpty()) {
      wrap(screen.notice(), Ink.BOLD, width, lines);
    }
    return lines;
  }

  private void wrap(String text, Ink ink, int width, List<TextLine> lines) {
    String shown = ascii ? Columns.ascii(Printable.of(text)) : Printable.of(text);
    Columns.wrap(shown, width).forEach(part -> lines.add(new TextLine().add(part, ink)));
  }
}
