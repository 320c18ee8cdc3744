package io.github.movewright.view.internal;

import io.github.movewright.grid.Cell;
import io.github.movewright.view.Cursor;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * The part of a scene that the player and the front end set, and that undo and seeking leave alone.
 */
public record Selection(
    Cursor cursor,
    Map<Integer, Cell> cells,
    Map<String, Integer> choices,
    Picked picked,
    Viewing viewing) {
  /** What the front end says of itself. */
  public record Viewing(boolean isReplay, boolean isTextOnly, int viewer, Duration time) {}

  /** Returns the selection before anything is chosen, as a player sees it. */
  public static Selection of(int viewer) {
    return new Selection(
        new Cursor(0, new Cell(0, 0)),
        Map.of(),
        Map.of(),
        Picked.NONE,
        new Viewing(false, false, viewer, Duration.ZERO));
  }

  /** Returns this selection with the cursor somewhere else. */
  public Selection withCursor(Cursor moved) {
    Map<Integer, Cell> last = new HashMap<>(cells);
    last.put(moved.panel(), moved.cell());
    return new Selection(moved, last, choices, picked, viewing);
  }

  /** Returns this selection with one choice set. */
  public Selection withChoice(String name, int value) {
    Map<String, Integer> changed = new HashMap<>(choices);
    changed.put(name, value);
    return new Selection(cursor, cells, changed, picked, viewing);
  }

  /** Returns this selection with other cells picked. */
  public Selection withPicked(Picked other) {
    return new Selection(cursor, cells, choices, other, viewing);
  }
}
