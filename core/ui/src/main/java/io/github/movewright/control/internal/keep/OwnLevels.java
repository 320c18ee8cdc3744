package io.github.movewright.control.internal.keep;

import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.saved.Link;
import io.github.movewright.view.internal.TextHash;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeSet;

/**
 * The levels that the player has made for one pack: a text for each, with its name and its picture.
 * One that cannot be read is passed over, and stays.
 */
public final class OwnLevels {
  private static final int FIRST_PLACE = 100_001;

  private record Stored(String key, int place, String picture) {}

  private final Shelf shelf;
  private final String start;

  /** Keeps them on a shelf. */
  public OwnLevels(Shelf shelf, Playable pack) {
    this.shelf = shelf;
    start = pack.id() + ".";
  }

  /** Returns the pictures, each in one line, by name. */
  public Map<String, String> read() throws IOException {
    Map<String, String> pictures = new LinkedHashMap<>();
    stored().forEach((name, level) -> pictures.put(name, level.picture));
    return pictures;
  }

  /** Keeps a picture under a name, in place of any that had it. An empty one deletes the level. */
  public void put(String name, String picture) throws IOException {
    Map<String, Stored> all = stored();
    Stored old = all.get(name);
    int next = all.values().stream().mapToInt(level -> level.place + 1).max().orElse(FIRST_PLACE);
    String text = Link.encode(name) + " " + Link.encode(picture) + "\n";
    String key = start + (old == null ? next : old.place) + "." + TextHash.of(text) + ".level";
    if (!picture.isEmpty()) {
      shelf.write(key, text);
    }
    if (old != null && !old.key.equals(key)) {
      shelf.delete(old.key);
    }
  }

  private Map<String, Stored> stored() throws IOException {
    Map<String, Stored> levels = new LinkedHashMap<>();
    for (String key : new TreeSet<>(shelf.names())) {
      String rest = key.startsWith(start) ? key.substring(start.length()) : "";
      if (rest.matches("[0-9]{6}\\.\\w+\\.level")) {
        String[] parts = shelf.read(key).orElse("").strip().split(" ", -1);
        try {
          String name = Link.decode(parts[0]);
          // Two runs may have given one name at the same time.
          while (levels.containsKey(name)) {
            name += "'";
          }
          if (parts.length == 2) {
            int place = Integer.parseInt(rest.substring(0, rest.indexOf('.')));
            levels.put(name, new Stored(key, place, Link.decode(parts[1])));
          }
        } catch (IllegalArgumentException damaged) {
          // The other levels serve as they are.
        }
      }
    }
    return levels;
  }
}
