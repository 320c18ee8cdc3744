package io.github.movewright.puzzles.river;

import io.github.movewright.river.Group;
import io.github.movewright.view.Colour;
import io.github.movewright.view.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The rows in which a cast is listed, the same on every bank and in the boat, so that each member
 * moves straight across. A small cast has a row for each member, a large one a row for each kind.
 */
final class CastRows<T> {
  private static final int MOST_SINGLY = 14;
  private static final List<Colour> COLOURS =
      List.of(Colour.BLUE, Colour.RED, Colour.GREEN, Colour.ORANGE, Colour.PURPLE, Colour.CYAN);

  private final List<Row<T>> rows = new ArrayList<>();
  private final boolean singly;

  private record Row<T>(T member, int twinsAbove, int twinsBelow, Colour colour) {}

  CastRows(Group<T> cast) {
    singly = cast.size() <= MOST_SINGLY;
    List<T> kinds = cast.distinct();
    for (int kind = 0; kind < kinds.size(); kind++) {
      T member = kinds.get(kind);
      int twins = singly ? cast.count(member) : 1;
      for (int twin = 0; twin < twins; twin++) {
        rows.add(new Row<>(member, twin, twins - twin - 1, COLOURS.get(kind % COLOURS.size())));
      }
    }
  }

  int size() {
    return rows.size();
  }

  T member(int row) {
    return rows.get(row).member();
  }

  /** Returns how many of a group a row shows. Twins fill a bank downwards and the boat upwards. */
  int shown(int row, Group<T> group, boolean inBoat) {
    if (row >= rows.size()) {
      return 0;
    }
    Row<T> at = rows.get(row);
    int count = group.count(at.member());
    if (!singly) {
      return count;
    }
    return count > (inBoat ? at.twinsBelow() : at.twinsAbove()) ? 1 : 0;
  }

  Tile tile(int row, int shown, String remark) {
    if (shown == 0) {
      return Tile.empty();
    }
    String name = String.valueOf(member(row));
    String initial = name.isBlank() ? "?" : Character.toString(name.strip().codePointAt(0));
    return Tile.of(initial.toUpperCase(Locale.ROOT))
        .withLabel((shown > 1 ? shown + " " : "") + name + remark)
        .withColour(rows.get(row).colour());
  }
}
