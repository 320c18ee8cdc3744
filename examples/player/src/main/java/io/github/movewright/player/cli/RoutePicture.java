package io.github.movewright.player.cli;

import io.github.movewright.grid.Cell;
import io.github.movewright.path.Route;
import io.github.movewright.path.Terrain;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.ToIntFunction;

/** Draws a route as text. Of a large map it shows only the part around the route. */
final class RoutePicture {
  private static final int LONGEST_WHOLE_SIDE = 80;
  private static final int MARGIN = 3;

  private RoutePicture() {}

  static List<String> lines(Terrain terrain, Route route) {
    Range columns = Range.around(route, Cell::x, terrain.width());
    Range rows = Range.around(route, Cell::y, terrain.height());
    char[][] glyphs = new char[rows.size()][columns.size()];
    for (int y = 0; y < rows.size(); y++) {
      for (int x = 0; x < columns.size(); x++) {
        glyphs[y][x] = terrain.isOpen(new Cell(columns.first + x, rows.first + y)) ? '.' : '#';
      }
    }
    for (int step = 0; step <= route.steps(); step++) {
      Cell cell = route.cells().get(step);
      char later = step == route.steps() ? 'G' : '*';
      glyphs[cell.y() - rows.first][cell.x() - columns.first] = step == 0 ? 'S' : later;
    }
    List<String> lines = new ArrayList<>();
    if (columns.size() < terrain.width() || rows.size() < terrain.height()) {
      lines.add("columns " + columns + ", rows " + rows);
    }
    for (char[] row : glyphs) {
      lines.add(new String(row));
    }
    return lines;
  }

  private record Range(int first, int last) {
    static Range around(Route route, ToIntFunction<Cell> axis, int side) {
      if (side <= LONGEST_WHOLE_SIDE) {
        return new Range(0, side - 1);
      }
      IntSummaryStatistics used = route.cells().stream().mapToInt(axis).summaryStatistics();
      return new Range(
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
