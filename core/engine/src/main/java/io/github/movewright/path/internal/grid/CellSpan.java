package io.github.movewright.path.internal.grid;

/**
 * A run of cell numbers. A distance field stores only the span that it reached, so that the field
 * of one room does not take the memory of the whole map.
 *
 * @param first the lowest number
 * @param size how many there are
 */
public record CellSpan(int first, int size) {
  /** Returns the number after the highest. */
  public int end() {
    return first + size;
  }

  /** Returns whether a cell is in the run. */
  public boolean contains(int cell) {
    return cell >= first && cell - first < size;
  }
}
