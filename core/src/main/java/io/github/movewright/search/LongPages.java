package io.github.movewright.search;

import java.util.Arrays;

/** A list of longs in pages, like {@link IntPages}. */
final class LongPages {
  private static final int BITS = 10;
  private static final int MASK = (1 << BITS) - 1;

  private long[][] pages = new long[4][];
  private int size;

  int size() {
    return size;
  }

  long get(int index) {
    return pages[index >>> BITS][index & MASK];
  }

  void set(int index, long value) {
    pages[index >>> BITS][index & MASK] = value;
  }

  void add(long value) {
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
    pages[page] = new long[MASK + 1];
  }
}
