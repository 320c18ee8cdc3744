package io.github.movewright.search;

import java.util.Arrays;

/** A list in pages, like {@link IntPages}. New pages are young, which makes stores cheap for G1. */
final class ObjectPages<T> {
  private static final int BITS = 10;
  private static final int MASK = (1 << BITS) - 1;

  private Object[][] pages = new Object[4][];
  private int size;

  @SuppressWarnings("unchecked") // only add stores, and it takes a T
  T get(int index) {
    return (T) pages[index >>> BITS][index & MASK];
  }

  void add(T value) {
    if ((size & MASK) == 0) {
      addPage();
    }
    pages[size >>> BITS][size & MASK] = value;
    size++;
  }

  private void addPage() {
    int page = size >>> BITS;
    if (page == pages.length) {
      pages = Arrays.copyOf(pages, 2 * page);
    }
    pages[page] = new Object[MASK + 1];
  }
}
