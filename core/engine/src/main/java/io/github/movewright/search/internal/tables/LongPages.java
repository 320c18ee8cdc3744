package io.github.movewright.search.internal.tables;

import io.github.movewright.search.Budget;

/** A paged list of {@code long}s. */
public final class LongPages extends PagedList {
  private long[][] pages = new long[4][];

  /** Makes an empty list. */
  public LongPages(Budget budget) {
    super(budget, Long.BYTES);
  }

  /** Returns an element. */
  public long get(int index) {
    return pages[index >>> BITS][index & MASK];
  }

  /** Replaces an element. */
  public void set(int index, long value) {
    pages[index >>> BITS][index & MASK] = value;
  }

  /** Appends an element. */
  public void add(long value) {
    set(extend(), value);
  }

  @Override
  void addPage(int number) {
    pages = withPage(pages, number, new long[MASK + 1]);
  }
}
