package io.github.movewright.view.internal.map;

import io.github.movewright.grid.Cell;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** Writes a terrain and its layers as lines of text. */
public final class MapText {
  private final MapLayers layers;
  private final MapWindow window;
  private final Set<Cell> onRoute;

  /** Takes what is to be written. */
  public MapText(MapLayers layers) {
    this.layers = layers;
    window = new MapWindow(layers);
    onRoute = new HashSet<>(layers.route());
  }

  /** Returns the lines, with every cell at the right of a column of the same width. */
  public String text() {
    int widest = window.cells().mapToInt(cell -> glyph(cell).length()).max().orElse(1);
    int spaced = layers.field() != null || layers.hexes() ? widest + 1 : 1;
    // Rows of hexagons lie half a column apart, so their width must be even.
    int width = layers.hexes() ? spaced + spaced % 2 : spaced;
    StringJoiner lines = new StringJoiner("\n");
    if (!window.caption().isEmpty()) {
      lines.add(window.caption());
    }
    for (int down = 0; down < window.height(); down++) {
      StringBuilder row = new StringBuilder();
      for (Cell cell : window.row(down).toList()) {
        String glyph = glyph(cell);
        int end = window.halvesAcross(cell) * width / 2 + widest;
        row.append(" ".repeat(end - glyph.length() - row.length())).append(glyph);
      }
      lines.add(row.toString().stripTrailing());
    }
    return lines.toString();
  }

  private String glyph(Cell cell) {
    List<Cell> route = layers.route();
    if (onRoute.contains(cell)) {
      return cell.equals(route.get(0)) ? "S" : cell.equals(route.get(route.size() - 1)) ? "G" : "*";
    }
    if (layers.hides(cell)) {
      return " ";
    }
    if (layers.reaches(cell)) {
      return layers.label(cell);
    }
    double cost = layers.terrain().cost(cell);
    return Double.isInfinite(cost) ? "#" : cost == 1 ? "." : cost > 1 ? "~" : ",";
  }
}
