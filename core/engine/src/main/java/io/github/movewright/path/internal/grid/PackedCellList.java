package io.github.movewright.path.internal.grid;

import io.github.movewright.grid.Cell;
import java.util.AbstractList;
import java.util.RandomAccess;

/** An immutable list that makes each cell only when asked, since most of a route is never read. */
public final class PackedCellList extends AbstractList<Cell> implements RandomAccess {
  private final long[] cells;

  /** Takes over an array in which each element is a {@link PackedCell}. */
  public PackedCellList(long[] cells) {
    this.cells = cells;
  }

  @Override
  public Cell get(int index) {
    return PackedCell.cell(cells[index]);
  }

  @Override
  public int size() {
    return cells.length;
  }
}
