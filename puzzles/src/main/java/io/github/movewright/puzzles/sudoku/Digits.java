package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.FileFormatException;
import java.util.Arrays;
import java.util.List;

/** Turns written cells into a grid, which means deciding what a 0 is. */
final class Digits {
  private Digits() {}

  /** The rows hold exactly the grid's cells, in reading order. */
  static SudokuGrid grid(GridShape shape, List<Row> rows) throws FileFormatException {
    boolean hexadecimal = shape == GridShape.SIXTEEN && isZeroADigit(rows);
    byte[] digits = new byte[shape.area];
    int index = 0;
    for (Row row : rows) {
      for (int x = 0; x < row.width(); x++) {
        int written = row.get(x);
        if (written > shape.size) {
          String digit = written + (written > 9 && written <= 16 ? " (or its letter)" : "");
          throw row.fault("cell " + (x + 1) + " is " + digit + ", too large for " + shape);
        }
        digits[index++] = (byte) (hexadecimal && written == 0 ? shape.size : Math.max(written, 0));
      }
    }
    return SudokuGrid.of(shape, digits, hexadecimal);
  }

  /** Some write 16 by 16 with 0 to F. Then blanks have another sign, or there are none. */
  private static boolean isZeroADigit(List<Row> rows) throws FileFormatException {
    int[] cells = rows.stream().flatMapToInt(Row::cells).toArray();
    long zeros = Arrays.stream(cells).filter(cell -> cell == 0).count();
    boolean hasSixteen = Arrays.stream(cells).anyMatch(cell -> cell == GridShape.SIXTEEN.size);
    boolean hasOtherBlanks = Arrays.stream(cells).anyMatch(cell -> cell < 0);
    if (zeros > 0 && hasSixteen && hasOtherBlanks) {
      throw rows.get(0)
          .fault("this grid has 0, G (or 16) and other blanks, so 0 may be a digit or a blank");
    }
    return zeros > 0 && !hasSixteen && (hasOtherBlanks || zeros <= GridShape.SIXTEEN.size);
  }
}
