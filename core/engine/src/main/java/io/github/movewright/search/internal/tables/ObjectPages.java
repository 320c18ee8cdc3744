package io.github.movewright.search.internal.tables;

import io.github.movewright.search.Budget;

/**
 * A paged list of objects. New pages are young, which makes stores cheap for G1.
 *
 * @param <T> an element
 */
public final class ObjectPages<T> extends PagedList {
  private Object[][] pages = new Object[4][];

  /** Makes an empty list. */
  public ObjectPages(Budget budget) {
    super(budget, Integer.BYTES);
  }

  /** Returns an element. */
  @SuppressWarnings("unchecked") // only add stores, and it takes a T
  public T get(int index) {
    return (T) pages[index >>> BITS][index & MASK];
  }

  /** Appends an element. */
  public void add(T value) {
    int index = extend();
    pages[index >>> BITS][index & MASK] = value;
  }

  @Override
  void addPage(int number) {
    pages = withPage(pages, number, new Object[MASK + 1]);
  }
}
