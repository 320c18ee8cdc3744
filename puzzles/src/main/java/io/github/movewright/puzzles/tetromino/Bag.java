package io.github.movewright.puzzles.tetromino;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import java.util.List;
import java.util.stream.Stream;

/** The pieces to come: all seven kinds in a random order, again and again. */
record Bag(List<Kind> queue, Chance chance) {
  private static final int SHOWN = 3;

  static Bag seeded(long seed) {
    return refilled(List.of(), Chance.seeded(seed));
  }

  Kind first() {
    return queue.get(0);
  }

  List<Kind> preview() {
    return queue.subList(0, SHOWN);
  }

  Bag rest() {
    List<Kind> rest = queue.subList(1, queue.size());
    return rest.size() < SHOWN ? refilled(rest, chance) : new Bag(rest, chance);
  }

  private static Bag refilled(List<Kind> queue, Chance chance) {
    Dice dice = chance.dice();
    List<Kind> seven = dice.shuffled(List.of(Kind.values()));
    return new Bag(Stream.concat(queue.stream(), seven.stream()).toList(), dice.rest());
  }
}
