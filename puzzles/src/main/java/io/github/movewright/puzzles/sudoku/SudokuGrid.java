package io.github.movewright.puzzles.sudoku;

import io.github.movewright.game.FileFormatException;
import io.github.movewright.grid.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The digits of a Sudoku: a puzzle, a state of play or a solution. Immutable.
 *
 * <p>A grid is 4, 6, 9 or 16 cells wide. A cell holds a digit from 1 to that size, or 0 if it is
 * blank. The boxes of 6 by 6 are three wide and two high. Digits may break the rules; {@link
 * #conflicts} says where.
 */
public final class SudokuGrid {
  private static final String USUAL_SYMBOLS = ".123456789ABCDEFG";
  private static final String HEXADECIMAL_SYMBOLS = ".123456789ABCDEF0";

  final GridShape shape;
  private final byte[] digits;
  private final String symbols;

  private SudokuGrid(GridShape shape, byte[] digits, String symbols) {
    this.shape = shape;
    this.digits = digits;
    this.symbols = symbols;
  }

  /** Takes over the array. A hexadecimal grid shows its digit 16 as 0. */
  static SudokuGrid of(GridShape shape, byte[] digits, boolean hexadecimal) {
    return new SudokuGrid(shape, digits, hexadecimal ? HEXADECIMAL_SYMBOLS : USUAL_SYMBOLS);
  }

  /**
   * Returns a grid of blanks.
   *
   * @throws IllegalArgumentException unless the size is 4, 6, 9 or 16
   */
  public static SudokuGrid empty(int size) {
    GridShape shape = GridShape.of(size);
    return of(shape, new byte[shape.area], false);
  }

  /**
   * Reads one grid, in any layout that {@link SudokuReader} takes.
   *
   * @throws IllegalArgumentException with the line and the cause, if the text is anything else
   */
  public static SudokuGrid parse(String text) {
    try {
      List<SudokuGrid> grids = SudokuReader.parse(text);
      if (grids.size() > 1) {
        throw new IllegalArgumentException("expected one grid, but found " + grids.size());
      }
      return grids.get(0);
    } catch (FileFormatException fault) {
      throw new IllegalArgumentException(fault.getMessage(), fault);
    }
  }

  /** Returns the number of rows, of columns and of different digits. */
  public int size() {
    return shape.size;
  }

  /** Returns the number of columns in a box. */
  public int boxWidth() {
    return shape.boxWidth;
  }

  /** Returns the number of rows in a box. */
  public int boxHeight() {
    return shape.boxHeight;
  }

  /** Returns every cell, in reading order. */
  public Stream<Cell> cells() {
    return IntStream.range(0, shape.area).mapToObj(shape::cell);
  }

  /**
   * Returns a cell's digit, or 0 if it is blank.
   *
   * @throws IndexOutOfBoundsException naming the cell and the size, if it is off the grid
   */
  public int get(Cell cell) {
    return digits[shape.index(cell)];
  }

  /**
   * Returns this grid with a digit in a cell, or with the cell blank if the digit is 0.
   *
   * @throws IndexOutOfBoundsException naming the cell and the size, if it is off the grid
   * @throws IllegalArgumentException if the digit is negative or above the size
   */
  public SudokuGrid with(Cell cell, int digit) {
    if (digit < 0 || digit > shape.size) {
      throw new IllegalArgumentException(
          "a digit is from 1 to " + shape.size + ", or 0 for a blank, but got " + digit);
    }
    byte[] changed = toArray();
    changed[shape.index(cell)] = (byte) digit;
    return holding(changed);
  }

  /** Returns how many cells are blank. */
  public int blanks() {
    int blanks = 0;
    for (byte digit : digits) {
      blanks += digit == 0 ? 1 : 0;
    }
    return blanks;
  }

  /** Returns, in order, the digits that no other cell of this one's row, column or box holds. */
  public List<Integer> candidates(Cell cell) {
    int index = shape.index(cell);
    return IntStream.rangeClosed(1, shape.size)
        .filter(digit -> rivals(index, digit).findAny().isEmpty())
        .boxed()
        .toList();
  }

  /** Returns each pair of equal digits that share a row, column or box, in reading order. */
  public List<Conflict> conflicts() {
    List<Conflict> conflicts = new ArrayList<>();
    for (int first = 0; first < shape.area; first++) {
      for (int second = first + 1; digits[first] != 0 && second < shape.area; second++) {
        if (digits[first] == digits[second] && sharedUnit(first, second).isPresent()) {
          conflicts.add(new Conflict(shape.cell(first), shape.cell(second)));
        }
      }
    }
    return List.copyOf(conflicts);
  }

  /** Returns whether no cell is blank and no two are in conflict. */
  public boolean isSolved() {
    return blanks() == 0 && conflicts().isEmpty();
  }

  /** Returns whether the other grid has the same digit in every cell. */
  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof SudokuGrid that && Arrays.equals(digits, that.digits);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(digits);
  }

  /**
   * Returns the cells on one line, with a dot for a blank and A to G for 10 to 16. A grid that was
   * read with the digits 0 to F keeps them: its 0 is the digit 16.
   */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(digits.length);
    for (byte digit : digits) {
      text.append(symbol(digit));
    }
    return text.toString();
  }

  int at(int index) {
    return digits[index];
  }

  boolean keeps(SudokuGrid givens) {
    return shape == givens.shape
        && IntStream.range(0, shape.area)
            .allMatch(index -> givens.at(index) == 0 || givens.at(index) == at(index));
  }

  char symbol(int digit) {
    return symbols.charAt(digit);
  }

  byte[] toArray() {
    return digits.clone();
  }

  /** Returns a grid of this shape and with these symbols that takes over the array. */
  SudokuGrid holding(byte[] others) {
    return new SudokuGrid(shape, others, symbols);
  }

  /** Returns a conflict in words, such as "the 1s at 0,8 and 5,8 share a row". */
  String describe(Conflict conflict) {
    Cell first = conflict.first();
    Cell second = conflict.second();
    GridShape.Unit unit = sharedUnit(shape.index(first), shape.index(second)).orElseThrow();
    return "the " + symbol(get(first)) + "s at " + first + " and " + second + " share a " + unit;
  }

  /** Returns the other cells of a cell's row, column and box that hold a digit. */
  Stream<Cell> rivals(int index, int digit) {
    return IntStream.range(0, shape.area)
        .filter(other -> digits[other] == digit && other != index)
        .filter(other -> sharedUnit(index, other).isPresent())
        .mapToObj(shape::cell);
  }

  private Optional<GridShape.Unit> sharedUnit(int one, int other) {
    for (GridShape.Unit unit : GridShape.UNITS) {
      if (shape.numberOf(unit, one) == shape.numberOf(unit, other)) {
        return Optional.of(unit);
      }
    }
    return Optional.empty();
  }
}
