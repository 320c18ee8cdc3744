package io.github.movewright.view.internal.map;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.Terrain;
import java.util.IntSummaryStatistics;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The part of a terrain that is drawn, and where each of its cells lies. */
final class MapWindow {
  private static final int LONGEST_WHOLE_SIDE = 80;
  private static final int MARGIN = 3;

  private final Terrain terrain;
  private final boolean hexes;
  private final Interval columns;
  private final Interval rows;
  private final Interval halves;

  MapWindow(MapLayers layers) {
    terrain = layers.terrain();
    hexes = layers.hexes();
    IntSummaryStatistics markedColumns = new IntSummaryStatistics();
    IntSummaryStatistics markedRows = new IntSummaryStatistics();
    IntSummaryStatistics markedHalves = new IntSummaryStatistics();
    layers
        .marked()
        .forEach(
            cell -> {
              if (!terrain.contains(cell)) {
                throw new IndexOutOfBoundsException("the cell " + cell + " is outside " + terrain);
              }
              markedColumns.accept(cell.x());
              markedRows.accept(cell.y());
              markedHalves.accept(absoluteHalves(cell));
            });
    columns = Interval.around(markedColumns, terrain.width());
    rows = Interval.around(markedRows, terrain.height());
    halves =
        hexes ? halvesOfHexes(markedHalves) : new Interval(2 * columns.first, 2 * columns.last);
  }

  /** Returns the cells that are drawn, in reading order. */
  Stream<Cell> cells() {
    return box().filter(this::isDrawn);
  }

  /** Returns those that lie so many rows down. */
  Stream<Cell> row(int down) {
    return IntStream.rangeClosed(columns.first, columns.last)
        .mapToObj(x -> new Cell(x, rows.first + down))
        .filter(this::isDrawn);
  }

  /** Returns how far a cell's left edge is from the picture's, in halves of a cell. */
  int halvesAcross(Cell cell) {
    return absoluteHalves(cell) - halves.first;
  }

  int rowsDown(Cell cell) {
    return cell.y() - rows.first;
  }

  int widthInHalves() {
    return halves.size() + 1;
  }

  int height() {
    return rows.size();
  }

  /** Returns which columns and rows are drawn, or nothing if all are. */
  String caption() {
    boolean whole = columns.size() == terrain.width() && rows.size() == terrain.height();
    return whole ? "" : "columns " + columns + ", rows " + rows;
  }

  /**
   * Leaves out the blocked corners that offset rows gain as a terrain, which are no part of the map
   * as drawn. Open cells that stop short of those corners keep the wall beside them.
   */
  private Interval halvesOfHexes(IntSummaryStatistics shown) {
    IntSummaryStatistics open =
        box().filter(terrain::isOpen).mapToInt(this::absoluteHalves).summaryStatistics();
    if (open.getCount() > 0) {
      shown.accept(open.getMin() - (open.getMin() > 2 * columns.first + rows.last ? 2 : 0));
      shown.accept(open.getMax() + (open.getMax() < 2 * columns.last + rows.first ? 2 : 0));
    }
    return shown.getCount() == 0
        ? new Interval(0, 0)
        : new Interval(shown.getMin(), shown.getMax());
  }

  private boolean isDrawn(Cell cell) {
    return halvesAcross(cell) >= 0 && halvesAcross(cell) < halves.size();
  }

  private int absoluteHalves(Cell cell) {
    return 2 * cell.x() + (hexes ? cell.y() : 0);
  }

  private Stream<Cell> box() {
    return IntStream.range(0, rows.size() * columns.size())
        .mapToObj(
            i -> new Cell(columns.first + i % columns.size(), rows.first + i / columns.size()));
  }

  private record Interval(int first, int last) {
    static Interval around(IntSummaryStatistics used, int side) {
      if (side <= LONGEST_WHOLE_SIDE || used.getCount() == 0) {
        return new Interval(0, side - 1);
      }
      return new Interval(
          Math.max(0, used.getMin() - MARGIN), Math.min(side - 1, used.getMax() + MARGIN));
    }

    int size() {
      return last - first + 1;
    }

    @Override
    public String toString() {
      return first + " to " + last;
    }
  }
}
