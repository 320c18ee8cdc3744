package io.github.movewright.puzzles.hunt;

import io.github.movewright.game.Settings;
import io.github.movewright.grid.Cell;
import java.util.List;

/** Short ways to set up hunts. */
final class Hunts {
  private Hunts() {}

  /** Returns settings from names and values in turn. */
  static Settings settings(Object... pairs) {
    Settings settings = Settings.empty();
    for (int index = 0; index < pairs.length; index += 2) {
      settings = settings.with((String) pairs[index], pairs[index + 1]);
    }
    return settings;
  }

  static Hunt hunt(Object... pairs) {
    return Hunt.from(settings(pairs));
  }

  /** Returns a hunt on some rows, with a wall put round them; their first cell is 1,1. */
  static Hunt on(String inside, Object... pairs) {
    return Hunt.from(settings(pairs).with("field", walled(inside)));
  }

  static String walled(String inside) {
    List<String> rows = List.of(inside.split("/"));
    String edge = "#".repeat(rows.get(0).length() + 2);
    return edge + "/#" + String.join("#/#", rows) + "#/" + edge;
  }

  static HuntState after(Hunt hunt, HuntState state, int ticks) {
    HuntState later = state;
    for (int tick = 0; tick < ticks; tick++) {
      later = hunt.tick(later).state();
    }
    return later;
  }

  static Cell cell(int x, int y) {
    return new Cell(x, y);
  }
}
