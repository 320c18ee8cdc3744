package io.github.movewright.view.internal;

import io.github.movewright.view.Cursor;
import java.util.HashMap;
import java.util.Map;

/** The part of a scene that the player sets, and that undo and seeking leave alone. */
public record Selection(Cursor cursor, Map<String, Integer> choices, boolean isReplay) {
  /** Returns this selection with the cursor somewhere else. */
  public Selection withCursor(Cursor moved) {
    return new Selection(moved, choices, isReplay);
  }

  /** Returns this selection with one choice set. */
  public Selection withChoice(String name, int value) {
    Map<String, Integer> changed = new HashMap<>(choices);
    changed.put(name, value);
    return new Selection(cursor, changed, isReplay);
  }
}
