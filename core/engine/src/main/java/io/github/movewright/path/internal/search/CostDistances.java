package io.github.movewright.path.internal.search;

import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.search.Answer;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A copy of a finished {@link SearchTree}. It covers only the box around the cells reached, so a
 * short range costs the same on a map of any size. Cells that cost 0 leave no slope to follow, so
 * it keeps the ways in.
 */
final class CostDistances implements Distances {
  private static final int BYTES_A_CELL = Double.BYTES + 1;
  private static final byte SOURCE = -1;

  private final CellIndex index;
  private final CellBox box;
  private final double[] distances;
  private final byte[] waysIn;

  private CostDistances(SearchTree tree, CellIndex index, CellBox box) {
    this.index = index;
    this.box = box;
    distances = new double[box.size()];
    waysIn = new byte[box.size()];
    Arrays.fill(distances, Double.POSITIVE_INFINITY);
    for (int position = 0; position < tree.size(); position++) {
      int cell = tree.cell(position);
      int place = placeOf(cell);
      distances[place] = tree.to(cell);
      waysIn[place] = tree.steps(cell) == 0 ? SOURCE : (byte) tree.wayInto(cell);
    }
  }

  static Answer<Distances> of(SearchTree tree, CellIndex index, QueryBudget budget) {
    CellBox box = CellBox.around(index, tree.size(), tree::cell);
    return budget.reserve((long) BYTES_A_CELL * box.size())
        ? new Answer.Found<>(new CostDistances(tree, index, box))
        : budget.stopped();
  }

  @Override
  public double to(int cell) {
    return box.contains(index.x(cell), index.y(cell))
        ? distances[placeOf(cell)]
        : Double.POSITIVE_INFINITY;
  }

  @Override
  public int before(int cell) {
    int way = waysIn[placeOf(cell)];
    return way == SOURCE ? cell : cell - index.offset(way);
  }

  @Override
  public IntStream cells() {
    return IntStream.range(0, distances.length)
        .filter(place -> distances[place] != Double.POSITIVE_INFINITY)
        .map(place -> index.of(box.left() + place % box.width(), box.top() + place / box.width()));
  }

  private int placeOf(int cell) {
    return (index.y(cell) - box.top()) * box.width() + index.x(cell) - box.left();
  }
}
