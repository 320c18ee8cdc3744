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
 * the room allows. In a small room the side panels give way to the board. Where its cells would
 * still be too small to read, a panel with a cursor or a focus shows the part round it, and others
 * shrink.
 */
public final class ScreenLayout {
  /** The pixels left free round the panels, where there is room. */
  public static final int MARGIN = 20;

  static final int GAP = 28;
  static final int TITLE = 28;
  static final int EDGE = 24;

  private static final int NARROW = 420;
  private static final int NARROW_MARGIN = 6;
  private static final int SMALLEST_CELL = 9;
  private static final int COMFORTABLE_CELL = 24;
  private static final int ROOMY_CELL = 28;
  private static final double[] SIDE_SCALES = {1, 0.8, 0.65, 0.5, 0.4};
  private static final int SMALLEST_OVERVIEW_CELL = 3;
  private static final int SCROLLED_CELL = 20;
  private static final Box USUAL_ROOM = new Box(0, 0, 1120, 620);

  private final Screen screen;
  private final Box room;
  private final boolean upright;
  private int margin = MARGIN;
  private int gap = GAP;
  private final List<PanelSize> sizes;

  private final long boardCells;
  private double sideScale = 1;

  private ScreenLayout(Screen screen, Box room, boolean natural) {
    this(screen, room, natural, room.width() < room.height() * (room.width() < NARROW ? 1.2 : 1));
  }

  private ScreenLayout(Screen screen, Box room, boolean natural, boolean upright) {
    this.screen = screen;
    this.room = room;
    this.upright = upright;
    this.sizes = PanelSize.of(screen, room, natural, upright);
    this.boardCells = sizes.stream().mapToLong(PanelSize::boardCells).max().orElse(0);
    if (room.width() < NARROW || (room.height() < NARROW && largestCell(false) < ROOMY_CELL)) {
      margin = NARROW_MARGIN;
      gap = GAP / 2;
    }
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

  /**
   * Returns a room that is cut down, across or else in height, to what a screen's panels fill. It
   * stays whole if they would be set out otherwise in less.
   */
  public static Box trimmed(Screen screen, Box room, boolean across) {
    ScreenLayout layout = new ScreenLayout(screen, room, false);
    if (layout.boardCells == 0) {
      // A picture fills any room, and lists change their size.
      return room;
    }
    List<Viewport> placed = layout.place();
    Box used = placed.stream().map(Viewport::area).reduce(Box.EMPTY, Box::plus);
    int foot = layout.sizes.stream().mapToInt(PanelSize::foot).max().orElse(0);
    // The panels are in the middle, so as much is spare on the other side.
    int spare =
        Math.max(
            0,
            (across ? room.width() - used.right() : room.height() - used.bottom() - foot)
                - layout.margin
                - 1);
    Box less =
        across
            ? new Box(0, 0, room.width() - 2 * spare, room.height())
            : new Box(0, 0, room.width(), room.height() - 2 * spare);
    boolean isAlike =
        of(screen, less).stream()
            .allMatch(
                each -> each.area().width() >= placed.get(each.index()).area().width() * 0.97);
    return isAlike ? less : room;
  }

  /** A board that would have to scroll may still fit with its side panels the other way round. */
  private List<Viewport> place() {
    return whole()
        .or(() -> new ScreenLayout(screen, room, false, !upright).whole())
        .orElseGet(this::squeezed);
  }

  private Optional<List<Viewport>> whole() {
    double cell = largestCell();
    if (cell < COMFORTABLE_CELL && boardCells > 0 && sizes.size() > 1) {
      cell = withSmallerSides();
    }
    boolean wraps = cell > largestCell(false);
    if (!isLegible(cell)) {
      return Optional.empty();
    }
    List<Box> boxes = boxes(cell);
    List<Box> shown = sizes.stream().map(PanelSize::allCells).toList();
    return Optional.of(arrange(wraps ? wrap(boxes) : List.of(sizes), boxes, shown));
  }

  /** Shrinks the side panels until that gains the board little more, and returns its cell. */
  private double withSmallerSides() {
    sideScale = SIDE_SCALES[SIDE_SCALES.length - 1];
    double enough = Math.min(COMFORTABLE_CELL, Math.max(0.9 * largestCell(), SMALLEST_CELL));
    for (double scale : SIDE_SCALES) {
      sideScale = scale;
      if (largestCell() >= enough) {
        break;
      }
    }
    return largestCell();
  }

  private double largestCell() {
    double inOneRow = largestCell(false);
    double wrapped = upright ? largestCell(true) : 0;
    return wrapped > inOneRow * 1.15 ? wrapped : inOneRow;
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
    return sizes.stream()
        .map(size -> size.at(cell, size.boardCells() < boardCells ? sideScale : 1))
        .toList();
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

    List<Box> boxes = new ArrayList<>();
    List<Box> shown = new ArrayList<>();
    PanelSize largest =
        Collections.max(
            sizes,
            Comparator.comparingLong(
                size -> (long) size.allCells().width() * size.allCells().height()));
    if (!upright || sizes.size() == 1 || largest.index() > 0) {
      squeeze(sizes, room.height() - 2 * margin, SMALLEST_CELL, boxes, shown);
      return arrange(List.of(sizes), boxes, shown);
    }
    List<PanelSize> others = sizes.subList(1, sizes.size());
    int height = room.height() - 2 * margin - gap;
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
      int needs = size.at(0, 1).width() + size.indent();
      if (size.isSideList() && needs <= width / row.size()) {
        shares[size.index()] = needs;
        left -= needs;
        flexible--;
      }
    }
    for (PanelSize size : row) {
      int share = shares[size.index()] > 0 ? shares[size.index()] : left / flexible;
      int across = share - size.indent();
      int down = height - size.head() - size.foot();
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
    int y = (room.height() - heightOf(rows, boxes)) / 2 + margin;
    for (List<PanelSize> row : rows) {
      int x = (room.width() - widthOf(row, boxes)) / 2;
      int height = tallest(row, boxes);
      int head = row.stream().mapToInt(PanelSize::head).max().orElse(0);
      for (PanelSize size : row) {
        int index = size.index();
        Box box = boxes.get(index);
        // Panels line up below the titles, but a board without one may reach up beside them.
        int top = y + Math.min(head, height - box.height() - size.foot());
        Box area = new Box(x + size.indent(), top, box.width(), box.height());
        placed.add(
            new Viewport(
                index, size.panel(), size.picture(), cursorIn(index), shown.get(index), area));
        x = area.right() + gap;
      }
      y += height + gap / 2;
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
    return rows.stream().mapToInt(row -> tallest(row, boxes) + gap / 2).sum()
        - gap / 2
        + 2 * margin;
  }

  private static int tallest(List<PanelSize> row, List<Box> boxes) {
    return row.stream()
        .mapToInt(size -> size.head() + boxes.get(size.index()).height() + size.foot())
        .max()
        .orElseThrow();
  }
}
