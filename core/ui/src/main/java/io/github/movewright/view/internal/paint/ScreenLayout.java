package io.github.movewright.view.internal.paint;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Screen;
import io.github.movewright.view.draw.Box;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Sets a screen's panels side by side, or in a narrow room in several rows, with cells as large as
 * the room allows. Where they would be too small to read, a panel with a cursor or a focus shows
 * the part round it, and others shrink.
 */
public final class ScreenLayout {
  /** The pixels left free round the panels, where there is room. */
  public static final int MARGIN = 20;

  static final int GAP = 28;
  static final int TITLE = 28;
  static final int EDGE = 24;

  private static final int NARROW = 420;
  private static final int NARROW_MARGIN = 6;
  private static final int SMALLEST_CELL = 11;
  private static final int SMALLEST_OVERVIEW_CELL = 3;
  private static final int SCROLLED_CELL = 20;
  private static final Box USUAL_ROOM = new Box(0, 0, 1120, 620);

  private final Screen screen;
  private final Box room;
  private final int margin;
  private final int gap;
  private final List<PanelSize> sizes;

  // A panel that shows only a part says which in its title.
  private boolean isSqueezed;

  private ScreenLayout(Screen screen, Box room, boolean natural) {
    this.screen = screen;
    this.room = room;
    this.margin = room.width() < NARROW ? NARROW_MARGIN : MARGIN;
    this.gap = room.width() < NARROW ? GAP / 2 : GAP;
    this.sizes = PanelSize.of(screen, room, natural);
  }

  /** Returns the size at which a screen looks best. */
  public static Box naturalSize(Screen screen) {
    ScreenLayout layout = new ScreenLayout(screen, USUAL_ROOM, true);
    double cell = layout.largestCell(false);
    if (!layout.isLegible(cell)) {
      return USUAL_ROOM;
    }
    List<Box> boxes = layout.boxes(cell);
    return new Box(
        0,
        0,
        layout.widthOf(layout.sizes, boxes) + 2 * MARGIN,
        layout.heightOf(List.of(layout.sizes), boxes));
  }

  /** Returns the panels, placed in the middle of the room. */
  public static List<Viewport> of(Screen screen, Box room) {
    return new ScreenLayout(screen, room, false).place();
  }

  static boolean isUpright(Box room) {
    return room.width() < Math.max(room.height(), NARROW);
  }

  private List<Viewport> place() {
    double cell = largestCell(false);
    double wrapped = isUpright(room) ? largestCell(true) : 0;
    boolean wraps = wrapped > cell * 1.15;
    cell = wraps ? wrapped : cell;
    if (!isLegible(cell)) {
      return squeezed();
    }
    List<Box> boxes = boxes(cell);
    List<Box> shown = sizes.stream().map(PanelSize::allCells).toList();
    return arrange(wraps ? wrap(boxes) : List.of(sizes), boxes, shown);
  }

  private boolean isLegible(double cell) {
    return cell >= (sizes.stream().allMatch(PanelSize::isPicture) ? 1 : SMALLEST_CELL);
  }

  /** Bisects, since panels only grow with their cells. */
  private double largestCell(boolean wraps) {
    double fits = 0;
    double tooLarge = 1024;
    for (int step = 0; step < 16; step++) {
      double cell = (fits + tooLarge) / 2;
      List<Box> boxes = boxes(cell);
      List<List<PanelSize>> rows = wraps ? wrap(boxes) : List.of(sizes);
      if (heightOf(rows, boxes) <= room.height()
          && rows.stream().allMatch(row -> widthOf(row, boxes) <= room.width() - 2 * margin)) {
        fits = cell;
      } else {
        tooLarge = cell;
      }
    }
    return fits;
  }

  private List<Box> boxes(double cell) {
    return sizes.stream().map(size -> size.at(cell)).toList();
  }

  private List<List<PanelSize>> wrap(List<Box> boxes) {
    List<List<PanelSize>> rows = new ArrayList<>();
    int first = 0;
    for (int end = 1; end <= sizes.size(); end++) {
      if (end == sizes.size()
          || widthOf(sizes.subList(first, end + 1), boxes) > room.width() - 2 * margin) {
        rows.add(sizes.subList(first, end));
        first = end;
      }
    }
    return rows;
  }

  /** In an upright room, a first panel that is the largest gets the top, above all the others. */
  private List<Viewport> squeezed() {
    isSqueezed = true;
    List<Box> boxes = new ArrayList<>();
    List<Box> shown = new ArrayList<>();
    PanelSize largest =
        Collections.max(
            sizes,
            Comparator.comparingLong(
                size -> (long) size.allCells().width() * size.allCells().height()));
    if (!isUpright(room) || sizes.size() == 1 || largest.index() > 0) {
      squeeze(sizes, room.height() - 2 * margin - TITLE, SMALLEST_CELL, boxes, shown);
      return arrange(List.of(sizes), boxes, shown);
    }
    List<PanelSize> others = sizes.subList(1, sizes.size());
    int height = room.height() - 2 * margin - 2 * TITLE;
    squeeze(List.of(largest), height * 2 / 3, SMALLEST_CELL, boxes, shown);
    squeeze(others, height / 3, SMALLEST_OVERVIEW_CELL, boxes, shown);
    return arrange(List.of(List.of(largest), others), boxes, shown);
  }

  /**
   * Adds the size of each panel of a row, and its cells in sight. Lists keep their width while that
   * leaves the others more than an even share.
   */
  private void squeeze(
      List<PanelSize> row, int height, int smallestCell, List<Box> boxes, List<Box> shown) {
    int width = room.width() - 2 * margin - gap * (row.size() - 1);
    int[] shares = new int[sizes.size()];
    int left = width;
    int flexible = row.size();
    for (PanelSize size : row) {
      int needs = size.at(0).width() + size.indent();
      if (size.isSideList() && needs <= width / row.size()) {
        shares[size.index()] = needs;
        left -= needs;
        flexible--;
      }
    }
    for (PanelSize size : row) {
      int share = shares[size.index()] > 0 ? shares[size.index()] : left / flexible;
      int across = share - size.indent();
      int down = height - size.foot();
      Optional<Cell> cursor = cursorIn(size.index());
      Optional<Cell> focus = cursor.or(size.panel()::focus);
      int whole = size.cellWithin(across, down);
      int cell =
          focus.isPresent() && whole < (cursor.isPresent() ? SMALLEST_CELL : smallestCell)
              ? SCROLLED_CELL
              : Math.max(
                  1, Math.min(whole, size.isSideList() ? PanelSize.LEAST_SIDE_ROW : SCROLLED_CELL));
      Box cells =
          size.isPicture()
              ? size.allCells()
              : inSight(
                  size, focus.orElse(new Cell(0, 0)), across / size.cellWidth(cell), down / cell);
      shown.add(cells);
      boxes.add(
          size.isPicture()
              ? size.pictureWithin(across, down)
              : new Box(0, 0, cells.width() * size.cellWidth(cell), cells.height() * cell));
    }
  }

  private static Box inSight(PanelSize size, Cell focus, int mostColumns, int mostRows) {
    Box all = size.allCells();
    int columns = Math.max(1, Math.min(all.width(), mostColumns));
    int rows = Math.max(1, Math.min(all.height(), mostRows));
    return new Box(
        firstShown(focus.x(), columns, all.width()),
        firstShown(focus.y(), rows, all.height()),
        columns,
        rows);
  }

  /** Scrolls a third of the view at a time, which is easier on the eye than a cell at a time. */
  private static int firstShown(int focus, int shown, int count) {
    int stride = Math.max(shown / 3, 1);
    return Math.max(0, Math.min(focus / stride * stride - (shown - stride) / 2, count - shown));
  }

  private List<Viewport> arrange(List<List<PanelSize>> rows, List<Box> boxes, List<Box> shown) {
    List<Viewport> placed = new ArrayList<>();
    int y = (room.height() - heightOf(rows, boxes)) / 2;
    for (List<PanelSize> row : rows) {
      int x = (room.width() - widthOf(row, boxes)) / 2;
      y += above(row);
      for (PanelSize size : row) {
        int index = size.index();
        Box area =
            new Box(x + size.indent(), y, boxes.get(index).width(), boxes.get(index).height());
        placed.add(
            new Viewport(
                index, size.panel(), size.picture(), cursorIn(index), shown.get(index), area));
        x = area.right() + gap;
      }
      y += tallest(row, boxes);
    }
    return placed;
  }

  private Optional<Cell> cursorIn(int index) {
    return screen.cursor().filter(cursor -> cursor.panel() == index).map(Cursor::cell);
  }

  private int widthOf(List<PanelSize> row, List<Box> boxes) {
    return row.stream()
            .mapToInt(size -> size.indent() + boxes.get(size.index()).width() + gap)
            .sum()
        - gap;
  }

  private int heightOf(List<List<PanelSize>> rows, List<Box> boxes) {
    return rows.stream().mapToInt(row -> above(row) + tallest(row, boxes)).sum() + margin;
  }

  private static int tallest(List<PanelSize> row, List<Box> boxes) {
    return row.stream()
        .mapToInt(size -> boxes.get(size.index()).height() + size.foot())
        .max()
        .orElseThrow();
  }

  private int above(List<PanelSize> row) {
    boolean titled = isSqueezed || row.stream().anyMatch(size -> !size.panel().title().isEmpty());
    return titled ? margin / 2 + TITLE : Math.max(margin, gap / 2);
  }
}
