package io.github.movewright.control.internal.keep;

import io.github.movewright.control.Playable;
import io.github.movewright.control.internal.saved.Link;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The levels that the player has made for one pack: a line for each, with its name and its picture.
 * A line that cannot be read is passed over, and stays.
 */
public final class OwnLevels {
  private final Shelf shelf;
  private final String file;

  /** Keeps them on a shelf. */
  public OwnLevels(Shelf shelf, Playable pack) {
    this.shelf = shelf;
    file = pack.id() + ".levels";
  }

  /** Returns the pictures, each in one line, by name. */
  public Map<String, String> read() throws IOException {
    Map<String, String> levels = new LinkedHashMap<>();
    for (String line : shelf.text(file).lines().toList()) {
      String[] parts = line.strip().split(" ", -1);
      try {
        if (parts.length == 2) {
          levels.put(Link.decode(parts[0]), Link.decode(parts[1]));
        }
      } catch (IllegalArgumentException damaged) {
        // The other lines serve as they are.
      }
    }
    return levels;
  }

  /** Keeps a picture under a name, in place of any that had it. An empty one deletes the level. */
  public void put(String name, String picture) throws IOException {
    String start = Link.encode(name) + " ";
    shelf.update(
        file,
        text -> {
          List<String> lines = new ArrayList<>(text.lines().toList());
          int place = (int) lines.stream().takeWhile(line -> !line.startsWith(start)).count();
          lines.removeIf(line -> line.startsWith(start));
          if (!picture.isEmpty()) {
            lines.add(place, start + Link.encode(picture));
          }
          return lines.isEmpty() ? "" : String.join("\n", lines) + "\n";
        });
  }
}
