package io.github.movewright.view.internal;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Panel;
import io.github.movewright.view.Screen;
import io.github.movewright.view.Tile;
import io.github.movewright.view.internal.picture.Part;
import io.github.movewright.view.internal.picture.PictureNode;
import io.github.movewright.view.internal.picture.Vector;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where the cursor starts and how it travels over a screen's panels. In a panel with a picture it
 * keeps to the cells that parts stand for, and passes over a picture that has none.
 */
public final class CursorMoves {
  /** A part that lies to the side counts as this many times farther off than one straight ahead. */
  private static final double SIDEWAYS = 2.5;

  private CursorMoves() {}

  /** Returns where the cursor starts: at the focus, or in the middle of the first panel. */
  public static Cursor first(Screen screen) {
    Panel panel = screen.panels().get(0);
    Cell middle = new Cell((panel.tiles().width() - 1) / 2, (panel.tiles().height() - 1) / 2);
    Cell cell = panel.focus().orElse(panel.style() == Panel.Style.LIST ? new Cell(0, 0) : middle);
    return panel.hasPicture() || isOffBoard(panel, cell)
        ? keptOn(screen, new Cursor(0, cell))
        : new Cursor(0, cell);
  }

  /** Returns the nearest place that there is, since panels and parts may go at any move. */
  public static Cursor keptOn(Screen screen, Cursor cursor) {
    int wanted = Math.min(cursor.panel(), screen.panels().size() - 1);
    int index = reachable(screen, wanted, 1).or(() -> reachable(screen, wanted, -1)).orElse(wanted);
    Panel panel = screen.panels().get(index);
    Grid<Tile> tiles = panel.tiles();
    Cell cell =
        new Cell(
            Math.max(0, Math.min(cursor.cell().x(), tiles.width() - 1)),
            Math.max(0, Math.min(cursor.cell().y(), tiles.height() - 1)));
    Stream<Cell> open =
        !panel.hasPicture() && isOffBoard(panel, cell)
            ? tiles.cells().filter(each -> !isOffBoard(panel, each))
            : places(panel, true).keySet().stream();
    return new Cursor(
        index,
        open.min(Comparator.comparingDouble(each -> pointOf(each).distanceTo(pointOf(cell))))
            .orElse(cell));
  }

  /** Returns where an arrow takes the cursor, which may be into the next panel. */
  public static Cursor moved(Screen screen, Cursor from, Direction way, boolean textOnly) {
    Panel panel = screen.panels().get(from.panel());
    Optional<Cell> within =
        panel.hasPicture()
            ? ahead(places(panel, textOnly), from.cell(), way, textOnly)
            : nextOnBoard(panel, from.cell(), way);
    if (within.isPresent() || way.dx() == 0) {
      return new Cursor(from.panel(), within.orElse(from.cell()));
    }
    Cell entry = new Cell(way.dx() < 0 ? Integer.MAX_VALUE : 0, from.cell().y());
    return reachable(screen, from.panel() + way.dx(), way.dx())
        .map(next -> keptOn(screen, new Cursor(next, entry)))
        .orElse(from);
  }

  private static Optional<Cell> nextOnBoard(Panel panel, Cell from, Direction way) {
    Cell next = from.step(way);
    while (isOffBoard(panel, next)) {
      next = next.step(way);
    }
    return Optional.of(next).filter(panel.tiles()::contains);
  }

  private static boolean isOffBoard(Panel panel, Cell cell) {
    return panel.tiles().contains(cell) && panel.tiles().get(cell).isOffBoard();
  }

  /** Returns the first panel, going one way from an index, in which the cursor can be. */
  private static Optional<Integer> reachable(Screen screen, int first, int step) {
    for (int index = first; index >= 0 && index < screen.panels().size(); index += step) {
      Panel panel = screen.panels().get(index);
      if (!panel.hasPicture() || !places(panel, true).isEmpty()) {
        return Optional.of(index);
      }
    }
    return Optional.empty();
  }

  /** Returns where each cell that a part stands for is seen: in the grid, or in the picture. */
  private static Map<Cell, Vector> places(Panel panel, boolean inGrid) {
    Map<Cell, Vector> places = new LinkedHashMap<>();
    if (panel.hasPicture()) {
      for (Part part : PictureNode.partsOf(panel.pictures().get(0).picture())) {
        if (part.cell() != null) {
          places.putIfAbsent(part.cell(), inGrid ? pointOf(part.cell()) : part.bounds().centre());
        }
      }
    }
    return places;
  }

  private static Optional<Cell> ahead(
      Map<Cell, Vector> places, Cell from, Direction way, boolean inGrid) {
    Vector here = places.getOrDefault(from, pointOf(from));
    Optional<Cell> best = Optional.empty();
    double least = Double.POSITIVE_INFINITY;
    for (Map.Entry<Cell, Vector> place : places.entrySet()) {
      double dx = place.getValue().x() - here.x();
      double dy = place.getValue().y() - here.y();
      double along = dx * way.dx() + dy * way.dy();
      double aside = Math.abs(dx * way.dy() - dy * way.dx());
      // Rounding must not choose between two that are equally near, as on a hex board.
      double cost = along + SIDEWAYS * aside;
      if (along > (inGrid ? 0 : aside / 8) && cost < least * 0.999) {
        best = Optional.of(place.getKey());
        least = cost;
      }
    }
    return best;
  }

  private static Vector pointOf(Cell cell) {
    return new Vector(cell.x(), cell.y());
  }
}
