package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.FileFormatException;
import java.util.List;
import java.util.stream.Collectors;

/** Turns written cells into a grid, which means deciding what a 0 is. */
final class Digits {
  private Digits() {}

  /** The rows hold exactly the grid's cells, in reading order. */
  static SudokuGrid grid(GridShape shape, List<Row> rows) throws FileFormatException {
    String cells = rows.stream().map(Row::cells).collect(Collectors.joining());
    // Some write 16 by 16 with 0 to F. Then blanks have another sign, or there are none.
    long zeros = shape == GridShape.SIXTEEN ? cells.chars().filter(cell -> cell == '0').count() : 0;
    boolean hasSixteen = cells.indexOf('0' + GridShape.SIXTEEN.size) >= 0;
    boolean hasOtherBlanks = cells.chars().anyMatch(cell -> cell < '0');
    if (zeros > 0 && hasSixteen && hasOtherBlanks) {
      throw rows.get(0)
          .fault("this grid has 0, G (or 16) and other blanks, so 0 may be a digit or a blank");
    }
    boolean hexadecimal = zeros > 0 && !hasSixteen && (hasOtherBlanks || zeros <= shape.size);
    byte[] digits = new byte[shape.area];
    for (int i = 0, width = rows.get(0).width(); i < digits.length; i++) {
      int written = cells.charAt(i) - '0';
      if (written > shape.size) {
        String digit = written + (written > 9 && written <= 16 ? " (or its letter)" : "");
        throw rows.get(i / width)
            .fault("cell " + (i % width + 1) + " is " + digit + ", too large for " + shape);
      }
      digits[i] = (byte) (hexadecimal && written == 0 ? shape.size : Math.max(written, 0));
    }
    return SudokuGrid.of(shape, digits, hexadecimal);
  }
}
