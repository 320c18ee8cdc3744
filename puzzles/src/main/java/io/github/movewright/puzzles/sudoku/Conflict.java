package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.Event;
import io.github.movewright.grid.Cell;

/**
 * Two cells of one row, column or box that hold the same digit. As an event, it says that a move
 * brought this about.
 *
 * @param first the earlier cell in reading order
 * @param second the later one
 */
public record Conflict(Cell first, Cell second) implements Event {
  /** Puts the cells in reading order. */
  public Conflict {
    if (first.compareTo(second) > 0) {
      Cell later = first;
      first = second;
      second = later;
    }
  }
}
