package io.github.movewright.view.internal.paint;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.internal.Columns;
import io.github.movewright.internal.Printable;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Sets a screen's panels side by side, with cells as large as the room allows. Where they would be
 * too small to read, a panel with a cursor or a focus shows the part round it, and others shrink.
 */
public final class ScreenLayout {
  /** The pixels left free round the panels. */
  public static final int MARGIN = 20;

  static final int GAP = 28;
  static final int TITLE = 28;

  private static final int SMALLEST_CELL = 11;
  private static final int SCROLLED_CELL = 20;
  private static final int WIDEST_LABEL = 60;
  private static final Box USUAL_ROOM = new Box(0, 0, 1120, 620);

  private final Screen screen;
  private final List<Panel> panels;
  private final double listShape;

  private ScreenLayout(Screen screen) {
    this.screen = screen;
    this.panels = screen.panels();
    // All lists share one width, so that nothing jumps when a tile goes from one to another.
    int longest =
        panels.stream()
            .filter(panel -> panel.style() == Panel.Style.LIST)
            .flatMap(panel -> panel.tiles().cells().map(panel.tiles()::get))
            .mapToInt(tile -> Columns.width(Printable.of(tile.label())))
            .max()
            .orElse(0);
    this.listShape = Math.max(4.5, 1.4 + 0.22 * Math.min(longest, WIDEST_LABEL));
  }

  /** Returns the size at which a screen looks best. */
  public static Box naturalSize(Screen screen) {
    ScreenLayout layout = new ScreenLayout(screen);
    int cell = Math.min(layout.fittingCell(USUAL_ROOM), layout.mostFor(96, 28, 40));
    if (cell < SMALLEST_CELL) {
      return USUAL_ROOM;
    }
    int width = layout.panels.stream().mapToInt(panel -> layout.widthOf(panel, cell)).sum();
    return new Box(0, 0, width + layout.gaps(), layout.rows() * cell + layout.top() + MARGIN);
  }

  /** Returns the panels, placed in the middle of the room. */
  public static List<Viewport> of(Screen screen, Box room) {
    return new ScreenLayout(screen).place(room);
  }

  private List<Viewport> place(Box room) {
    int cell = Math.min(fittingCell(room), mostFor(200, 64, 56));
    boolean fits = cell >= SMALLEST_CELL;
    int width = (room.width() - gaps()) / panels.size();
    int height = room.height() - MARGIN - (fits ? top() : MARGIN + TITLE);
    List<Viewport> sized = new ArrayList<>();
    for (int index = 0; index < panels.size(); index++) {
      Grid<Tile> tiles = panels.get(index).tiles();
      sized.add(
          fits
              ? viewport(index, new Box(0, 0, tiles.width(), tiles.height()), cell)
              : squeezed(index, width, height));
    }
    int x =
        (room.width() - gaps() - sized.stream().mapToInt(viewport -> viewport.area().width()).sum())
            / 2;
    int tallest = sized.stream().mapToInt(viewport -> viewport.area().height()).max().orElseThrow();
    int y = room.height() - MARGIN - height + (height - tallest) / 2;
    List<Viewport> placed = new ArrayList<>();
    for (Viewport viewport : sized) {
      Box area = new Box(MARGIN + x, y, viewport.area().width(), viewport.area().height());
      placed.add(new Viewport(viewport.panel(), viewport.cursor(), viewport.shown(), area));
      x += area.width() + GAP;
    }
    return placed;
  }

  private Viewport squeezed(int index, int width, int height) {
    Panel panel = panels.get(index);
    Grid<Tile> tiles = panel.tiles();
    int whole = Math.min((int) (width / (shape(panel) * tiles.width())), height / tiles.height());
    Optional<Cell> focus = cursorIn(index).or(panel::focus);
    int cell =
        focus.isPresent() && whole < SMALLEST_CELL
            ? SCROLLED_CELL
            : Math.max(1, Math.min(whole, SCROLLED_CELL));
    int columns = Math.max(1, Math.min(tiles.width(), width / cellWidth(panel, cell)));
    int rows = Math.max(1, Math.min(tiles.height(), height / cell));
    Cell middle = focus.orElse(new Cell(0, 0));
    int left = firstShown(middle.x(), columns, tiles.width());
    int top = firstShown(middle.y(), rows, tiles.height());
    return viewport(index, new Box(left, top, columns, rows), cell);
  }

  /** Scrolls a third of the view at a time, which is easier on the eye than a cell at a time. */
  private static int firstShown(int focus, int shown, int count) {
    int stride = Math.max(shown / 3, 1);
    return Math.max(0, Math.min(focus / stride * stride - (shown - stride) / 2, count - shown));
  }

  private Viewport viewport(int index, Box shown, int cell) {
    Panel panel = panels.get(index);
    Box area = new Box(0, 0, shown.width() * cellWidth(panel, cell), shown.height() * cell);
    return new Viewport(panel, cursorIn(index), shown, area);
  }

  private Optional<Cell> cursorIn(int index) {
    return screen.cursor().filter(cursor -> cursor.panel() == index).map(Cursor::cell);
  }

  private int fittingCell(Box room) {
    double across =
        panels.stream().mapToDouble(panel -> shape(panel) * panel.tiles().width()).sum();
    return Math.min(
        (int) ((room.width() - gaps()) / across), (room.height() - top() - MARGIN) / rows());
  }

  private int mostFor(int board, int field, int list) {
    return panels.stream()
        .mapToInt(
            panel ->
                switch (panel.style()) {
                  case BOARD -> board;
                  case FIELD -> field;
                  case LIST -> list;
                })
        .min()
        .orElseThrow();
  }

  private int widthOf(Panel panel, int cell) {
    return (int) Math.ceil(shape(panel) * cell * panel.tiles().width());
  }

  private int cellWidth(Panel panel, int cell) {
    return (int) (shape(panel) * cell);
  }

  /** Returns how many times wider than high a panel's cells are. */
  private double shape(Panel panel) {
    return panel.style() == Panel.Style.LIST ? listShape : 1;
  }

  private int rows() {
    return panels.stream().mapToInt(panel -> panel.tiles().height()).max().orElseThrow();
  }

  private int gaps() {
    return 2 * MARGIN + GAP * (panels.size() - 1);
  }

  private int top() {
    return panels.stream().allMatch(panel -> panel.title().isEmpty()) ? MARGIN : MARGIN / 2 + TITLE;
  }
}
