package io.github.movewright.puzzles.sudoku;

/**
 * Which links of a small square table can be part of a one-to-one matching of its rows and columns.
 *
 * <p>Within a band, a digit stands once in each row and once in each box, so it matches the rows
 * with the boxes. One look-up therefore does the work of hidden singles and locked candidates. The
 * same holds for the columns and boxes of a stack.
 */
final class Matchings {
  private Matchings() {}

  /**
   * Returns, for each set of links, those that some matching uses; none if there is no matching. A
   * link is the bit {@code row * side + column}.
   */
  static int[] table(int side) {
    int[] usable = new int[1 << (side * side)];
    addMatchings(usable, side, 0, 0, 0);
    return usable;
  }

  private static void addMatchings(int[] usable, int side, int row, int columns, int matching) {
    if (row == side) {
      for (int links = matching; links < usable.length; links = (links + 1) | matching) {
        usable[links] |= matching;
      }
      return;
    }
    for (int column = 0; column < side; column++) {
      if ((columns & (1 << column)) == 0) {
        int link = 1 << (row * side + column);
        addMatchings(usable, side, row + 1, columns | (1 << column), matching | link);
      }
    }
  }
}
