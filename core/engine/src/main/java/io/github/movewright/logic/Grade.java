package io.github.movewright.logic;

import java.util.Locale;

/**
 * How hard a {@link LogicPuzzle} is for a person.
 *
 * @param level the hardest step that it needs
 * @param effort how much looking it takes, which grows as its steps get harder and fewer of them
 *     are open at a time. Compare it among puzzles of one kind.
 */
public record Grade(Hardness level, double effort) {
  /** Returns words such as {@code medium, effort 412}. */
  @Override
  public String toString() {
    return level.name().toLowerCase(Locale.ROOT) + ", effort " + Math.round(effort);
  }
}
