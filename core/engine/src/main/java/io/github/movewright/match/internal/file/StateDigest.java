package io.github.movewright.match.internal.file;

import io.github.movewright.game.Chance;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import io.github.movewright.internal.values.DeepValues;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A digest of a state that is the same in every run: four digits for how the state is built, and
 * eight for the values in it. Two states that are built differently cannot be compared, so a game
 * whose records have gained a component still opens its old files. It is part of the format.
 */
public final class StateDigest {
  private static final int DEEPEST = 12;
  private static final int BUILD_DIGITS = 4;
  private static final Pattern WORDS = Pattern.compile("[a-z]{2} | [A-Za-z][a-z]");

  private enum Kind {
    OTHER,
    CHANCE,
    NUMBER,
    NAME,
    CELL,
    GRID,
    GROUP,
    RECORD
  }

  private enum Sees {
    CHANCES,
    VALUES,
    VALUES_IN_ORDER
  }

  private final Sees sees;
  // Each stands for a way from the top of the state down to a value, by the kinds on the way.
  private final Set<Integer> places = new HashSet<>();

  private StateDigest(Sees sees) {
    this.sees = sees;
  }

  /** Returns the digest of only the generators in a state, or an empty text if it has none. */
  static String ofChances(Object state) {
    return new StateDigest(Sees.CHANCES).digest(state, 0);
  }

  /**
   * Returns the digest of a start, in which the order of a list counts, as in a shuffled pack. If
   * the game is a record, its own numbers count too, since they are mostly a seed or a size.
   */
  public static String ofStart(Object game, Object state) {
    StateDigest digest = new StateDigest(Sees.VALUES_IN_ORDER);
    Collection<?> settings = kindOf(game) == Kind.RECORD ? DeepValues.partsOf(game) : List.of();
    int numbers = 0;
    for (Object setting : settings) {
      numbers += kindOf(setting) == Kind.NUMBER ? digest.hash(setting, settings.size(), 1) : 0;
    }
    return digest.digest(state, numbers);
  }

  /** Returns the digest of a later state, whose lists and texts may be in a set's order. */
  static String ofLater(Object state) {
    return new StateDigest(Sees.VALUES).digest(state, 0);
  }

  /** Returns whether two digests are of states that are built alike and hold other values. */
  static boolean conflict(String one, String other) {
    return one.regionMatches(0, other, 0, BUILD_DIGITS) && !one.equals(other);
  }

  private String digest(Object state, int besides) {
    int values = 31 * besides + hash(state, 0, DEEPEST);
    String build = Digest.of(places.stream().sorted().toList().toString());
    return places.isEmpty() ? "" : build.substring(0, BUILD_DIGITS) + Digest.of("" + values);
  }

  private int hash(@Nullable Object value, int parent, int depth) {
    Kind kind = depth == 0 ? Kind.OTHER : kindOf(value);
    if (value == null || kind == Kind.OTHER) {
      return 0;
    }
    int place = mixed(parent, kind.ordinal());
    if (kind == Kind.GRID || kind == Kind.GROUP || kind == Kind.RECORD) {
      return hashOfParts(value, kind, place, depth);
    }
    if (sees == Sees.CHANCES && kind != Kind.CHANCE) {
      return 0;
    }
    places.add(place);
    return mixed(kind.ordinal(), hashOfLeaf(value));
  }

  private int hashOfParts(Object value, Kind kind, int place, int depth) {
    Collection<?> parts =
        value instanceof Grid<?> grid
            ? grid.cells().map(grid::get).toList()
            : DeepValues.partsOf(value);
    // A record is known by the kinds of its components, so they may be renamed and reordered.
    int inside = place;
    for (Object part : kind == Kind.RECORD ? parts : List.of()) {
      inside += mixed(0, kindOf(part).ordinal());
    }
    boolean inOrder = kind == Kind.GRID || (value instanceof List && sees == Sees.VALUES_IN_ORDER);
    int hash = 0;
    for (Object part : parts) {
      int own = hash(part, inside, depth - 1);
      hash = inOrder ? mixed(hash, own) : hash + own;
    }
    return mixed(0, hash);
  }

  private int hashOfLeaf(Object value) {
    if (value instanceof Number number) {
      return Long.hashCode(PlayCheck.rounded(number));
    }
    if (value instanceof Cell cell) {
      return mixed(cell.x(), cell.y());
    }
    if (value instanceof Chance) {
      return value.hashCode();
    }
    String name = value instanceof Enum<?> constant ? constant.name() : value.toString();
    // Words with a space are a message for the player, which may be reworded.
    if (name.indexOf(' ') >= 0 && WORDS.matcher(name).find()) {
      return 0;
    }
    return sees == Sees.VALUES_IN_ORDER
        ? name.hashCode()
        : name.chars().map(c -> mixed(0, c)).sum();
  }

  private static Kind kindOf(@Nullable Object value) {
    if (value instanceof Integer
        || value instanceof Long
        || value instanceof Short
        || value instanceof Byte
        || value instanceof Double
        || value instanceof Float) {
      return Kind.NUMBER;
    }
    if (value instanceof String
        || value instanceof Enum
        || value instanceof Boolean
        || value instanceof Character) {
      return Kind.NAME;
    }
    if (value instanceof Chance) {
      return Kind.CHANCE;
    }
    if (value instanceof Cell) {
      return Kind.CELL;
    }
    if (value instanceof Grid) {
      return Kind.GRID;
    }
    if (value == null || !DeepValues.comparesByParts(value)) {
      return Kind.OTHER;
    }
    return value instanceof Record ? Kind.RECORD : Kind.GROUP;
  }

  private static int mixed(int one, int other) {
    int mixed = (one * 0x01000193 + other) * 0x9E3779B9;
    return mixed ^ (mixed >>> 15);
  }
}
