package io.github.movewright.pencil;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.logic.LogicPuzzle;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A genre's clues between two neighbours. The place of each is the sum of its two cells. */
record Signs<V>(BiFunction<? super V, ? super V, ?> between) {
  /** Each sign belongs to the cell on its left or above it, and so lies on one of these sides. */
  private static final List<Direction> SIDES = List.of(Direction.RIGHT, Direction.DOWN);

  /** Returns the cell to the left of a place, or above it. */
  static Cell first(Cell place) {
    return new Cell(Math.floorDiv(place.x(), 2), Math.floorDiv(place.y(), 2));
  }

  /** Returns the cell to the right of a place, or below it. */
  static Cell second(Cell place) {
    return first(place.plus(1, 1));
  }

  static Cell placeOf(Cell cell, Direction side) {
    return cell.step(side).plus(cell.x(), cell.y());
  }

  /** Returns every sign that a solution gives. */
  Map<Cell, String> of(Map<Cell, V> solution) {
    Map<Cell, String> texts = new TreeMap<>();
    solution.forEach(
        (cell, value) -> {
          for (Direction side : SIDES) {
            V next = solution.get(cell.step(side));
            String text = next == null ? "" : text(value, next);
            if (!text.isEmpty()) {
              texts.put(placeOf(cell, side), text);
            }
          }
        });
    return texts;
  }

  /** Adds the rule that a sign stands for, which hints quote with the names of its cells. */
  void add(
      Cell place, String text, Function<Cell, String> names, LogicPuzzle.Builder<Cell, V> rules) {
    rules.rule(
        names.apply(first(place)) + " " + text + " " + names.apply(second(place)),
        List.of(first(place), second(place)),
        values -> text(values.get(0), values.get(1)).equals(text));
  }

  private String text(V first, V second) {
    return between.apply(first, second).toString();
  }
}
