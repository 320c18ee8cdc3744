package io.github.movewright.path;

/** Four-way distances in whole steps, from which the way back can be read off. */
final class StepDistances implements Distances {
  private final Layout layout;
  private final Span span;
  // One more than the steps, so that a new array already says "not reached" everywhere.
  private final int[] cellsOnRoute;

  StepDistances(Layout layout, Span span, int[] cellsOnRoute) {
    this.layout = layout;
    this.span = span;
    this.cellsOnRoute = cellsOnRoute;
  }

  @Override
  public double to(int cell) {
    int cells = span.contains(cell) ? cellsOnRoute[cell - span.first()] : 0;
    return cells == 0 ? Double.POSITIVE_INFINITY : cells - 1;
  }

  @Override
  public int before(int cell) {
    for (int way = 0; way < Ways.STRAIGHT; way++) {
      int neighbour = cell + layout.offset(way);
      if (to(neighbour) < to(cell)) {
        return neighbour;
      }
    }
    return cell;
  }
}
