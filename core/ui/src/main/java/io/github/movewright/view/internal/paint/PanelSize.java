package io.github.movewright.view.internal.paint;

import io.github.movewright.game.Printable;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.Panel;
import io.github.movewright.view.PanelPicture;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Box;
import io.github.movewright.view.draw.Columns;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * How large one panel is for a given size of cell, which the boards and fields of a screen share.
 *
 * @param shape how many times wider than high its cells, or its whole picture, are
 * @param rows how many cells high it counts as
 * @param least the smallest cell that it takes
 * @param most the largest
 */
record PanelSize(
    int index,
    Panel panel,
    Optional<PanelPicture> picture,
    double shape,
    double rows,
    int least,
    int most) {
  /**
   * A list beside a board is read, so its rows stay large enough whatever the board's cells are.
   */
  static final int LEAST_SIDE_ROW = 30;

  private static final int MOST_SIDE_ROW = 40;
  private static final int WIDEST_LABEL = 60;
  private static final int LEAST_PICTURE_ROWS = 10;
  private static final int NATURAL_PICTURE_HEIGHT = 520;

  static List<PanelSize> of(Screen screen, Box room, boolean natural, boolean upright) {
    List<Panel> grids = screen.panels().stream().filter(panel -> !panel.hasPicture()).toList();
    List<Panel> lists = grids.stream().filter(panel -> panel.style() == Panel.Style.LIST).toList();
    boolean onlyLists = lists.size() == screen.panels().size();
    boolean hasField = grids.stream().anyMatch(panel -> panel.style() == Panel.Style.FIELD);
    int most = hasField ? (natural ? 28 : 64) : (natural ? 96 : 200);
    int pictureRows =
        grids.stream()
            .filter(panel -> panel.style() != Panel.Style.LIST)
            .mapToInt(panel -> panel.tiles().height())
            .reduce(LEAST_PICTURE_ROWS, Math::max);
    double listShape = shapeOf(lists);
    List<PanelSize> sizes = new ArrayList<>();
    for (Panel panel : screen.panels()) {
      int index = sizes.size();
      int rows = panel.tiles().height();
      Optional<PanelPicture> chosen = nearestInShape(panel, room);
      if (chosen.isPresent() && isBoard(screen.panels().get(0))) {
        sizes.add(besideBoard(index, panel, screen.panels().get(0).tiles(), upright, most));
      } else if (chosen.isPresent()) {
        double shape = chosen.get().shape();
        int largest =
            natural ? Math.max(NATURAL_PICTURE_HEIGHT / pictureRows, 20) : Integer.MAX_VALUE;
        sizes.add(new PanelSize(index, panel, chosen, shape, pictureRows, 0, largest));
      } else if (panel.style() != Panel.Style.LIST) {
        sizes.add(new PanelSize(index, panel, chosen, 1, rows, 0, most));
      } else if (onlyLists) {
        sizes.add(new PanelSize(index, panel, chosen, listShape, rows, 0, natural ? 40 : 56));
      } else {
        int fits =
            Math.max((room.height() - 2 * ScreenLayout.MARGIN - ScreenLayout.TITLE) / rows, 14);
        sizes.add(
            new PanelSize(
                index,
                panel,
                chosen,
                listShape,
                rows,
                Math.min(LEAST_SIDE_ROW, fits),
                Math.min(MOST_SIDE_ROW, fits)));
      }
    }
    return sizes;
  }

  /** A picture that serves a board takes its tallest layout beside it, and its widest below it. */
  private static PanelSize besideBoard(
      int index, Panel panel, Grid<Tile> board, boolean upright, int most) {
    Comparator<PanelPicture> byShape = Comparator.comparingDouble(PanelPicture::shape);
    PanelPicture chosen = Collections.min(panel.pictures(), upright ? byShape.reversed() : byShape);
    double rows = Math.min(board.height(), board.width() / chosen.shape());
    return new PanelSize(index, panel, Optional.of(chosen), chosen.shape(), rows, 0, most);
  }

  private static boolean isBoard(Panel panel) {
    return !panel.hasPicture() && panel.style() != Panel.Style.LIST;
  }

  boolean isPicture() {
    return picture.isPresent();
  }

  boolean isSideList() {
    return least > 0;
  }

  Box allCells() {
    return new Box(0, 0, panel.tiles().width(), panel.tiles().height());
  }

  /** Returns the pixels on its left for the names of its rows. */
  int indent() {
    return isPicture() || panel.rowNames().isEmpty() ? 0 : ScreenLayout.EDGE;
  }

  /** Returns the pixels below it for the names of its columns. */
  int foot() {
    return isPicture() || panel.columnNames().isEmpty() ? 0 : ScreenLayout.EDGE;
  }

  /** Returns the pixels above it for its title. */
  int head() {
    return panel.title().isEmpty() ? 0 : ScreenLayout.TITLE;
  }

  /** Returns how many cells it has, or 0 for a picture or a list. The largest are the board. */
  long boardCells() {
    return isBoard(panel) ? (long) panel.tiles().width() * panel.tiles().height() : 0;
  }

  Box at(double wanted, double scale) {
    double cell = Math.max(least, Math.min(wanted, most)) * scale;
    return isPicture()
        ? pictureWithin(Short.MAX_VALUE, (int) (cell * rows))
        : new Box(0, 0, cellWidth((int) cell) * panel.tiles().width(), ((int) cell) * (int) rows);
  }

  Box pictureWithin(int width, int height) {
    double fitted = Math.min(height, width / shape);
    return new Box(0, 0, Math.max((int) (fitted * shape), 1), Math.max((int) fitted, 1));
  }

  int cellWithin(int width, int height) {
    return Math.min((int) (width / (shape * panel.tiles().width())), (int) (height / rows));
  }

  int cellWidth(int cell) {
    return (int) (shape * cell);
  }

  private static Optional<PanelPicture> nearestInShape(Panel panel, Box room) {
    double wanted = (room.width() + 1.0) / (room.height() + 1.0);
    return panel.pictures().stream()
        .min(Comparator.comparingDouble(each -> Math.abs(Math.log(each.shape() / wanted))));
  }

  // All lists share one width, so that nothing jumps when a tile goes from one to another.
  private static double shapeOf(List<Panel> lists) {
    int longest =
        lists.stream()
            .flatMap(panel -> panel.tiles().cells().map(panel.tiles()::get))
            .mapToInt(tile -> Columns.width(Printable.of(tile.label())))
            .max()
            .orElse(0);
    return Math.max(4.5, 1.4 + 0.22 * Math.min(longest, WIDEST_LABEL));
  }
}
