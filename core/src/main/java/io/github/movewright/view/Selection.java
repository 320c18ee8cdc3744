package io.github.movewright.view;

import java.util.HashMap;
import java.util.Map;

/** The part of a scene that the player sets, and that undo and seeking leave alone. */
record Selection(Cursor cursor, Map<String, Integer> choices, boolean isReplay) {
  Selection withCursor(Cursor moved) {
    return new Selection(moved, choices, isReplay);
  }

  Selection withChoice(String name, int value) {
    Map<String, Integer> changed = new HashMap<>(choices);
    changed.put(name, value);
    return new Selection(cursor, changed, isReplay);
  }
}
