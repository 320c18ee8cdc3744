package io.github.movewright.search.internal.tables;

import io.github.movewright.search.Budget;

/** A paged list of {@code int}s. */
public final class IntPages extends PagedList {
  private int[][] pages = new int[4][];

  /** Makes an empty list. */
  public IntPages(Budget budget) {
    super(budget, Integer.BYTES);
  }

  /** Returns an element. */
  public int get(int index) {
    return pages[index >>> BITS][index & MASK];
  }

  /** Replaces an element. */
  public void set(int index, int value) {
    pages[index >>> BITS][index & MASK] = value;
  }

  /** Appends an element. */
  public void add(int value) {
    set(extend(), value);
  }

  @Override
  void addPage(int number) {
    pages = withPage(pages, number, new int[MASK + 1]);
  }
}
