package io.github.movewright.view.internal.text;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Emphasis;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Columns;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;

/** One panel as framed lines of text, or as much of it as there is room for. */
final class TextPanel {
  private static final Cell NOWHERE = new Cell(-1, -1);
  private static final int WIDEST_ROOMY_BOARD = 9;
  private static final AnsiStyle SIGN = new AnsiStyle(Colour.ORANGE, "");
  private static final Map<String, String> TURNED = Map.of("<", "^", ">", "v");

  /** Where borders meet, by the sum of 1 for an arm to the left, 2 right, 4 up and 8 down. */
  private static final String JUNCTIONS = " ───│┘└┴│┐┌┬│┤├┼";

  /** The columns or rows from {@code first} up to, but not including, {@code end}. */
  private record Range(int first, int end) {}

  private final int index;
  private final List<String> columnNames;
  private final List<String> rowNames;
  private final int indent;
  private final Grid<Tile> tiles;
  private final TextCells cells;
  private final String title;
  private final Cell cursor;
  private final Cell focus;

  // Marks such as the cursor's brackets stand beside a cell: in two columns of its own, in one that
  // it shares with its neighbour, or, in a field, nowhere.
  private final int margins;

  // A thick border or a sign takes a column or row of text, before the cells with these indices.
  private final BitSet ruledColumns = new BitSet();
  private final BitSet ruledRows = new BitSet();
  private final int ruleWidth;

  TextPanel(Screen screen, int index, boolean ascii, boolean tight) {
    Panel panel = screen.panels().get(index);
    this.index = index;
    tiles = panel.tiles();
    cells = new TextCells(screen, panel, ascii, tight);
    columnNames = panel.columnNames().stream().map(cells::edgeName).toList();
    rowNames = panel.rowNames().stream().map(cells::edgeName).toList();
    indent = rowNames.stream().mapToInt(Columns::width).max().orElse(0);
    title = panel.title().isEmpty() ? "" : " " + cells.shown(panel.title()) + " ";
    cursor = screen.cursor().filter(at -> at.panel() == index).map(Cursor::cell).orElse(NOWHERE);
    focus = cursor.equals(NOWHERE) ? panel.focus().orElse(new Cell(0, 0)) : cursor;
    margins =
        switch (cells.style()) {
          case FIELD -> 0;
          case BOARD -> tight || tiles.width() > WIDEST_ROOMY_BOARD ? 1 : 2;
          case LIST -> 2;
        };
    for (int y = 0; y < tiles.height(); y++) {
      for (int x = 0; x < tiles.width(); x++) {
        if (isBorderBefore(x, y, Direction.LEFT)) {
          ruledColumns.set(x);
        }
        if (isBorderBefore(x, y, Direction.UP)) {
          ruledRows.set(y);
        }
      }
    }
    ruleWidth = Math.max(cells.signWidth(), 1);
    // A board with signs leaves room for them everywhere, so that its cells are evenly spaced.
    if (cells.signWidth() > 0) {
      ruledColumns.set(1, tiles.width());
      ruledRows.set(1, tiles.height());
    }
  }

  int width() {
    return Math.max(widthOf(0, tiles.width()), Columns.width(title) + 2 + indent);
  }

  int height() {
    return heightOf(0, tiles.height());
  }

  List<TextLine> lines(int columns, int rows) {
    Range across = around(focus.x(), tiles.width(), columns, this::widthOf);
    Range down = around(focus.y(), tiles.height(), rows, this::heightOf);
    int inner =
        Math.max(widthOf(across.first(), across.end()), Math.min(width(), columns)) - 2 - indent;
    List<TextLine> lines = new ArrayList<>();
    lines.add(edge("┌", Columns.cut(title, inner), down.first() > 0 ? "↑" : "─", "┐", inner));
    for (int y = down.first(); y < down.end(); y++) {
      if (y > down.first() && ruledRows.get(y)) {
        lines.add(framed("", rule(y, across), "│", "│", inner));
      }
      boolean middle = y == (down.first() + down.end()) / 2;
      String left = middle && across.first() > 0 ? "←" : "│";
      String right = middle && across.end() < tiles.width() ? "→" : "│";
      lines.add(
          framed(rowNames.isEmpty() ? "" : rowNames.get(y), row(y, across), left, right, inner));
    }
    lines.add(edge("└", "", down.end() < tiles.height() ? "↓" : "─", "┘", inner));
    if (!columnNames.isEmpty()) {
      lines.add(names(across));
    }
    return lines;
  }

  private int widthOf(int first, int end) {
    int rules = ruledColumns.get(first + 1, end).cardinality();
    return (end - first) * (cells.width() + margins)
        + rules * ruleWidth
        + (rules + 1) * (margins % 2)
        + 2
        + indent;
  }

  private int heightOf(int first, int end) {
    return end
        - first
        + ruledRows.get(first + 1, end).cardinality()
        + (columnNames.isEmpty() ? 2 : 3);
  }

  /** Grows a range from one index, to either side in turn, while it fits. */
  private static Range around(int middle, int count, int room, IntBinaryOperator size) {
    if (size.applyAsInt(0, count) <= room) {
      return new Range(0, count);
    }
    int first = Math.max(0, Math.min(middle, count - 1));
    int end = first + 1;
    while (first > 0 || end < count) {
      boolean back = first > 0 && (end == count || middle - first < end - middle);
      if (size.applyAsInt(back ? first - 1 : first, back ? end : end + 1) > room) {
        break;
      }
      first -= back ? 1 : 0;
      end += back ? 0 : 1;
    }
    return new Range(first, end);
  }

  private TextLine row(int y, Range across) {
    TextLine line = new TextLine();
    for (int x = across.first(); x < across.end(); x++) {
      boolean ruled = x > across.first() && ruledColumns.get(x);
      if (ruled) {
        String sign = sign(x, y, Direction.LEFT);
        String border = cells.shown(isBorderBefore(x, y, Direction.LEFT) ? "│" : " ");
        int end = line.width() + ruleWidth;
        line.add(sign.isEmpty() ? border : sign, sign.isEmpty() ? AnsiStyle.PLAIN : SIGN)
            .padTo(end);
      }
      TextLine cell = new TextLine();
      if (margins == 2 || (margins == 1 && (ruled || x == across.first()))) {
        cell.add(mark(x, y, "["), AnsiStyle.BOLD);
      }
      Tile tile = tiles.get(x, y);
      boolean reversed =
          isCursor(x, y)
              || (margins == 0
                  && (tile.has(Emphasis.WINNING)
                      || tile.has(Emphasis.HINTED)
                      || tile.has(Emphasis.PICKED)
                      || tile.has(Emphasis.TARGET)));
      String text = cells.text(tile);
      // A field has no room for brackets, and plain text cannot be reversed.
      if (margins == 0 && isCursor(x, y) && text.startsWith(" ")) {
        text = ">" + text.substring(1);
      }
      cell.add(text, reversed ? AnsiStyle.of(tile).reversed() : AnsiStyle.of(tile));
      if (margins > 0) {
        boolean shared = margins == 1 && x + 1 < across.end() && !ruledColumns.get(x + 1);
        String own = mark(x, y, "]");
        boolean yields = shared && (own.isBlank() || isCursor(x + 1, y));
        cell.add(yields ? mark(x + 1, y, "[") : own, AnsiStyle.BOLD);
      }
      if (tile.isOffBoard()) {
        line.add(cell);
      } else {
        line.add(cell, new Cursor(index, new Cell(x, y)));
      }
    }
    return line;
  }

  /** Each name ends under its cell. One that would touch the name before it is left out. */
  private TextLine names(Range across) {
    TextLine line = new TextLine();
    for (int x = across.first(); x < across.end(); x++) {
      int start =
          widthOf(across.first(), x + 1)
              - 1
              - Math.min(margins, 1)
              - Columns.width(columnNames.get(x));
      if (start > line.width()) {
        line.padTo(start).add(columnNames.get(x), AnsiStyle.FAINT);
      }
    }
    return line;
  }

  private String mark(int x, int y, String bracket) {
    if (isCursor(x, y)) {
      return bracket;
    }
    Tile tile = tiles.get(x, y);
    if (tile.has(Emphasis.CONFLICT)) {
      return margins == 2 || bracket.equals("]") ? "!" : " ";
    }
    if (tile.has(Emphasis.TARGET)) {
      return "+";
    }
    if (tile.has(Emphasis.PICKED)) {
      return bracket.equals("]") ? ">" : "<";
    }
    if (tile.has(Emphasis.HINTED)) {
      return "?";
    }
    if (tile.has(Emphasis.REASON)) {
      return bracket.equals("]") ? ")" : "(";
    }
    return tile.has(Emphasis.WINNING) ? "*" : " ";
  }

  private TextLine rule(int y, Range across) {
    TextLine line = new TextLine();
    for (int x = across.first(); x < across.end(); x++) {
      String stroke = isBorderBefore(x, y, Direction.UP) ? "─" : " ";
      boolean ruled = x > across.first() && ruledColumns.get(x);
      if (ruled) {
        int arms =
            (isBorderBefore(x - 1, y, Direction.UP) ? 1 : 0)
                + (isBorderBefore(x, y, Direction.UP) ? 2 : 0)
                + (isBorderBefore(x, y - 1, Direction.LEFT) ? 4 : 0)
                + (isBorderBefore(x, y, Direction.LEFT) ? 8 : 0);
        line.add(
            cells.shown(JUNCTIONS.charAt(arms) + stroke.repeat(ruleWidth - 1)), AnsiStyle.PLAIN);
      }
      int opening = ruled || x == across.first() ? margins % 2 : 0;
      String sign = sign(x, y, Direction.UP);
      int after = Math.min(margins, 1);
      int before = opening + cells.width() + margins - after - Columns.width(sign);
      line.add(cells.shown(stroke.repeat(before)), AnsiStyle.PLAIN)
          .add(sign, SIGN)
          .add(cells.shown(stroke.repeat(after)), AnsiStyle.PLAIN);
    }
    return line;
  }

  private String sign(int x, int y, Direction side) {
    String sign = cells.sign(x, y, side);
    return side == Direction.UP ? TURNED.getOrDefault(sign, sign) : sign;
  }

  private TextLine framed(String name, TextLine content, String left, String right, int inner) {
    return new TextLine()
        .padTo(indent - Columns.width(name))
        .add(name, AnsiStyle.FAINT)
        .add(cells.shown(left), AnsiStyle.FAINT)
        .add(content)
        .padTo(indent + inner + 1)
        .add(cells.shown(right), AnsiStyle.FAINT);
  }

  private TextLine edge(String left, String words, String more, String right, int inner) {
    int rest = inner - Columns.width(words);
    String stroke = rest == 0 ? "" : "─".repeat(rest / 2) + more + "─".repeat((rest - 1) / 2);
    TextLine content =
        new TextLine().add(words, AnsiStyle.BOLD).add(cells.shown(stroke), AnsiStyle.FAINT);
    return framed("", content, left, right, inner);
  }

  private boolean isCursor(int x, int y) {
    return cursor.x() == x && cursor.y() == y;
  }

  /** The frame stands in for borders on the panel's own edge. */
  private boolean isBorderBefore(int x, int y, Direction side) {
    int beyondX = x + side.dx();
    int beyondY = y + side.dy();
    return tiles.contains(beyondX, beyondY)
        && (tiles.get(x, y).hasBorder(side)
            || tiles.get(beyondX, beyondY).hasBorder(side.opposite()));
  }
}
