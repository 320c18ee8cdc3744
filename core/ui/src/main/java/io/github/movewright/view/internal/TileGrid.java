package io.github.movewright.view.internal;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.GridListener;
import io.github.movewright.view.GridProvider;
import io.github.movewright.view.Tile;
import io.github.movewright.view.draw.Box;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;

/** A grid that is given one set of tiles after another, and tells its listeners what differs. */
public final class TileGrid implements GridProvider {
  /** The tiles of a grid with nothing to show. */
  public static final Grid<Tile> BLANK = Grid.filled(1, 1, Tile.empty());

  private final List<GridListener> listeners = new CopyOnWriteArrayList<>();
  private volatile Grid<Tile> tiles = BLANK;

  /**
   * Takes new tiles, and reports their changes as coming from a source. What listeners throw is
   * thrown on once all have been called.
   */
  public void show(Grid<Tile> next, GridProvider source) {
    List<Box> changes = changes(tiles, next);
    tiles = next;
    List<Throwable> failures = new ArrayList<>();
    for (GridListener listener : listeners) {
      for (Box box : changes) {
        try {
          if (listeners.contains(listener)) {
            listener.gridChanged(source, box.x(), box.y(), box.width(), box.height());
          }
        } catch (RuntimeException | Error failure) {
          failures.add(failure);
        }
      }
    }
    if (!failures.isEmpty()) {
      Throwable first = failures.get(0);
      RuntimeException report = new IllegalStateException("a grid listener threw " + first, first);
      failures.subList(1, failures.size()).forEach(report::addSuppressed);
      throw report;
    }
  }

  @Override
  public int getGridWidth() {
    return tiles.width();
  }

  @Override
  public int getGridHeight() {
    return tiles.height();
  }

  @Override
  public Tile getGridElement(int x, int y) {
    return tiles.get(x, y);
  }

  @Override
  public void addGridListener(GridListener listener) {
    listeners.add(Objects.requireNonNull(listener, "listener"));
  }

  @Override
  public void removeGridListener(GridListener listener) {
    listeners.remove(listener);
  }

  /** Joins changed cells into runs along a row, and runs that line up into rectangles. */
  private static List<Box> changes(Grid<Tile> before, Grid<Tile> after) {
    if (before.width() != after.width() || before.height() != after.height()) {
      return List.of(new Box(0, 0, after.width(), after.height()));
    }
    List<Cell> cells = before.differences(after);
    List<Box> boxes = new ArrayList<>();
    Map<Box, Integer> indexByRunBelow = new HashMap<>();
    int first = 0;
    while (first < cells.size()) {
      Cell start = cells.get(first);
      int width = 1;
      while (first + width < cells.size()
          && cells.get(first + width).equals(start.plus(width, 0))) {
        width++;
      }
      Box run = new Box(start.x(), start.y(), width, 1);
      int index = Objects.requireNonNullElse(indexByRunBelow.remove(run), boxes.size());
      if (index == boxes.size()) {
        boxes.add(run);
      } else {
        Box above = boxes.get(index);
        boxes.set(index, new Box(above.x(), above.y(), width, above.height() + 1));
      }
      indexByRunBelow.put(new Box(start.x(), start.y() + 1, width, 1), index);
      first += width;
    }
    return boxes;
  }
}
