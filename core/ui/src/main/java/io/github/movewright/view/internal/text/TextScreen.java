package io.github.movewright.view.internal.text;

import io.github.movewright.game.Printable;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Screen;
import io.github.movewright.view.draw.ColouredWords;
import io.github.movewright.view.draw.Columns;
import io.github.movewright.view.internal.ScreenWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Fits panels, status and log into so many columns and rows of text. */
public record TextScreen(ColourDepth depth, boolean ascii, int columns, int rows) {
  private static final int GAP = 1;
  private static final int NARROWEST_SIDE = 18;

  /** Returns the screen's lines, with {@code \n} between them and none at the end. */
  public String paint(Screen screen) {
    return lines(screen).stream()
        .map(line -> line.render(depth, columns))
        .collect(Collectors.joining("\n"));
  }

  /** Returns the cell that is drawn at a column and a row, counted from 0. */
  public Optional<Cursor> cursorAt(Screen screen, int column, int row) {
    List<TextLine> lines = lines(screen);
    boolean inside = column >= 0 && column < columns && row >= 0 && row < lines.size();
    return inside ? lines.get(row).cursorAt(column) : Optional.empty();
  }

  private List<TextLine> lines(Screen screen) {
    List<TextPanel> panels = fitted(screen);
    int width = widthOf(panels);
    int height = panels.stream().mapToInt(TextPanel::height).max().orElseThrow();
    int spare = columns - width - 2 * GAP;
    List<String> status = ScreenWords.status(screen);
    List<String> log = ScreenWords.log(screen);
    List<TextLine> below = words(screen, status, log, columns);
    List<TextLine> beside = List.of();
    if (height + below.size() > rows && spare >= NARROWEST_SIDE) {
      below = words(screen, status, List.of(), columns);
      beside = words(screen.withNotice(""), List.of(), log, spare);
      if (height + below.size() + (screen.notice().isEmpty() ? 1 : 0) > rows) {
        below = List.of();
        beside = words(screen, status, log, spare);
      }
    }
    if (beside.isEmpty() && height + below.size() > rows) {
      // The rules give way before the board does.
      below = words(screen, status, screen.log(), columns);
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
    return lines.subList(0, Math.min(lines.size(), rows));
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

  private List<TextLine> words(Screen screen, List<String> status, List<String> log, int width) {
    List<TextLine> lines = new ArrayList<>();
    status.forEach(line -> wrap(screen, line, AnsiStyle.PLAIN, width, lines));
    log.forEach(line -> wrap(screen, line, AnsiStyle.FAINT, width, lines));
    if (!screen.notice().isEmpty()) {
      wrap(screen, screen.notice(), AnsiStyle.BOLD, width, lines);
    }
    return lines;
  }

  private void wrap(Screen screen, String text, AnsiStyle style, int width, List<TextLine> lines) {
    String shown = ascii ? Columns.ascii(Printable.of(text)) : Printable.of(text);
    for (String part : Columns.wrap(shown, width)) {
      TextLine line = new TextLine();
      for (ColouredWords words : ColouredWords.of(screen, part)) {
        line.add(
            words.text(), words.colour().map(colour -> new AnsiStyle(colour, "")).orElse(style));
      }
      lines.add(line);
    }
  }
}
