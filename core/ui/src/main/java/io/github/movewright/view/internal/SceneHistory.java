package io.github.movewright.view.internal;

import io.github.movewright.game.Event;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.view.Cursor;
import io.github.movewright.view.Tile;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The part of a scene that follows from the play so far: events, trails and which piece is where.
 * It shares structure with the history before it, so keeping many costs little.
 */
public final class SceneHistory {
  /** Before anything has happened. */
  public static final SceneHistory NONE =
      new SceneHistory(null, Grid.filled(1, 1, Tile.empty()), PieceIds.NONE);

  // Not a record, whose equals and toString would recurse down a long chain.
  private static final class Link {
    final Event event;
    final @Nullable Link earlier;

    Link(Event event, @Nullable Link earlier) {
      this.event = event;
      this.earlier = earlier;
    }
  }

  private final @Nullable Link newest;
  private final Grid<Tile> trails;
  private final PieceIds pieces;

  private SceneHistory(@Nullable Link newest, Grid<Tile> trails, PieceIds pieces) {
    this.pieces = pieces;
    this.newest = newest;
    this.trails = trails;
  }

  /** Returns this history one step longer. */
  public SceneHistory after(List<Event> events, Map<Cell, Tile> marks, List<List<Cursor>> routes) {
    Link link = newest;
    for (Event event : events) {
      link = new Link(event, link);
    }
    Grid<Tile> marked = trails;
    for (Map.Entry<Cell, Tile> mark : marks.entrySet()) {
      if (!tileAt(marked, mark.getKey()).equals(mark.getValue())) {
        marked = reaching(marked, mark.getKey()).with(mark.getKey(), mark.getValue());
      }
    }
    return new SceneHistory(link, marked, pieces.after(routes));
  }

  /** Returns which piece is where. */
  public PieceIds pieces() {
    return pieces;
  }

  /** Returns the events, from the latest back. */
  public Stream<Event> newestFirst() {
    return Stream.iterate(newest, Objects::nonNull, link -> link.earlier).map(link -> link.event);
  }

  /** Returns the last mark left on a cell, or an empty tile. */
  public Tile trail(Cell cell) {
    return tileAt(trails, cell);
  }

  private static Tile tileAt(Grid<Tile> grid, Cell cell) {
    return grid.contains(cell) ? grid.get(cell) : Tile.empty();
  }

  private static Grid<Tile> reaching(Grid<Tile> grid, Cell cell) {
    if (grid.contains(cell)) {
      return grid;
    }
    return Grid.of(
        cell.x() < grid.width() ? grid.width() : 2 * cell.x(),
        cell.y() < grid.height() ? grid.height() : 2 * cell.y(),
        each -> tileAt(grid, each));
  }
}
