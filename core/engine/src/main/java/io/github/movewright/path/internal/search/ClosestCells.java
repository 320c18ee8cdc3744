package io.github.movewright.path.internal.search;

import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.Neighbourhood;
import io.github.movewright.path.internal.grid.VisitMarks;
import io.github.movewright.search.Answer;
import java.util.ArrayList;
import java.util.List;

/** Finds the cells that are nearest to a target as the crow flies. */
final class ClosestCells {
  private final CellIndex index;
  private final Neighbourhood neighbours;
  private final int targetX;
  private final int targetY;

  ClosestCells(CellIndex index, Neighbourhood neighbours, int target) {
    this.index = index;
    this.neighbours = neighbours;
    targetX = index.x(target);
    targetY = index.y(target);
  }

  /** Returns the nearest open cells, by looking in ever larger squares. There must be one. */
  Answer<int[]> open(VisitMarks marks, QueryBudget budget) {
    for (int radius = 0; ; radius = 2 * radius + 1) {
      long least = (long) radius * radius;
      List<Integer> nearest = new ArrayList<>();
      int bottom = Math.min(targetY + radius, index.height - 1);
      int right = Math.min(targetX + radius, index.width - 1);
      for (int y = Math.max(targetY - radius, 0); y <= bottom; y++) {
        if (radius > 0 && !budget.spend()) {
          return budget.stopped();
        }
        for (int x = Math.max(targetX - radius, 0); x <= right; x++) {
          int cell = index.of(x, y);
          if (marks.isFresh(cell) && squaredRange(cell) <= least) {
            if (squaredRange(cell) < least) {
              least = squaredRange(cell);
              nearest.clear();
            }
            nearest.add(cell);
          }
        }
      }
      if (!nearest.isEmpty()) {
        return new Answer.Found<>(nearest.stream().mapToInt(cell -> cell).toArray());
      }
    }
  }

  /** Returns the nearest cell that a search reached, and of equally near ones the cheapest. */
  int reached(SearchTree tree) {
    int best = tree.cell(0);
    for (int position = 1; position < tree.size(); position++) {
      int cell = tree.cell(position);
      long farther = squaredRange(cell) - squaredRange(best);
      if (farther < 0 || (farther == 0 && tree.to(cell) < tree.to(best))) {
        best = cell;
      }
    }
    return best;
  }

  private long squaredRange(int cell) {
    return neighbours.squaredRange(index.x(cell) - targetX, index.y(cell) - targetY);
  }
}
