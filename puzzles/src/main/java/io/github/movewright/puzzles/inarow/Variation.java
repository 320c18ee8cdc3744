package io.github.movewright.puzzles.inarow;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The marks that a search has imagined so far, as an immutable list that shares its beginning with
 * others. It stands for a board at the cost of one small object.
 */
final class Variation {
  /** Equal for the same marks in any order, and all but certainly unequal for others. */
  final long key;

  /** The side that moves next. */
  final int side;

  private final @Nullable Variation before;
  private final int cell;
  private final int length;

  private Variation(@Nullable Variation before, int cell, int length, int side, long key) {
    this.before = before;
    this.cell = cell;
    this.length = length;
    this.side = side;
    this.key = key;
  }

  static Variation empty(int side) {
    return new Variation(null, 0, 0, side, 0);
  }

  Variation then(int cell) {
    return new Variation(this, cell, length + 1, 1 - side, key ^ zobristKey(2L * cell + side));
  }

  /** Makes a map that shows this variation show another. A search seldom moves far at once. */
  void turnInto(Variation target, ThreatMap map) {
    Deque<Variation> toPlace = new ArrayDeque<>(0);
    Variation from = this;
    Variation to = target;
    while (!from.equals(to)) {
      if (from.length >= to.length) {
        map.lift(from.cell, 1 - from.side);
        from = from.shorter();
      } else {
        toPlace.push(to);
        to = to.shorter();
      }
    }
    for (Variation step : toPlace) {
      map.place(step.cell, 1 - step.side);
    }
  }

  // Not drawn from a Chance, since a search takes any draw during play for a roll of the dice.
  private static long zobristKey(long mark) {
    long key = mark + 1;
    for (int round = 0; round < 3; round++) {
      key *= 0x9E3779B97F4A7C15L;
      key ^= key >>> 32;
    }
    return key;
  }

  private Variation shorter() {
    return Objects.requireNonNull(before, "variations share their first element");
  }
}
