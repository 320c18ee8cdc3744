package io.github.movewright.puzzles.tetromino;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;

/** The settled cells of one row, as letters, with a count that tells at once whether it is full. */
record PileRow(Grid<Character> letters, int filled) {
  static final char EMPTY = '.';

  static PileRow blank(int width) {
    return new PileRow(Grid.filled(width, 1, EMPTY), 0);
  }

  char letter(int x) {
    return letters.get(x, 0);
  }

  boolean isFull() {
    return filled == letters.width();
  }

  /** Fills a cell that is empty. */
  PileRow with(int x, Kind kind) {
    return new PileRow(letters.with(new Cell(x, 0), kind.letter()), filled + 1);
  }
}
