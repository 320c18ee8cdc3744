package io.github.movewright.path.internal.search;

import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.FlatMap;
import io.github.movewright.path.internal.grid.StepRules;
import io.github.movewright.path.internal.grid.Ways;

/**
 * The connected components of a map, by its walls alone, so they hold whatever the user's test of
 * steps says.
 */
final class Regions {
  static final int BYTES_A_CELL = Integer.BYTES;

  // From 1, and 0 for a blocked cell.
  private final int[] numbers;
  private int count;

  Regions(int cells) {
    numbers = new int[cells];
  }

  /** Numbers every region, or returns false if a limit stopped it. */
  boolean label(FlatMap map, StepRules rules, QueryBudget budget) {
    for (int cell = 0; cell < numbers.length; cell++) {
      if (map.marks.isFresh(cell) && numbers[cell] == 0 && !fill(cell, map, rules, budget)) {
        return false;
      }
    }
    return true;
  }

  int count() {
    return count;
  }

  /** Returns the number of a cell's region, from 0, or -1 if it is blocked. */
  int of(int cell) {
    return numbers[cell] - 1;
  }

  private boolean fill(int first, FlatMap map, StepRules rules, QueryBudget budget) {
    CellIndex index = map.index;
    numbers[first] = ++count;
    int length = map.marks.visit(first, Ways.UP, 0);
    int head = 0;
    for (; head < length && budget.spend(); head++) {
      int cell = map.marks.visited(head);
      for (int ways = rules.ways(map.openAround(cell)); ways != 0; ways &= ways - 1) {
        int next = cell + index.offset(Integer.numberOfTrailingZeros(ways));
        if (numbers[next] == 0) {
          numbers[next] = count;
          length = map.marks.visit(next, Ways.UP, length);
        }
      }
    }
    map.marks.wipe(length);
    return head == length;
  }
}
