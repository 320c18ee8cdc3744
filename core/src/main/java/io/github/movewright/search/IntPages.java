package io.github.movewright.search;

import java.util.Arrays;

/** A list that grows a page at a time: it never copies its elements, nor holds them twice. */
final class IntPages {
  private static final int BITS = 10;
  private static final int MASK = (1 << BITS) - 1;

  private int[][] pages = new int[4][];
  private int size;

  int size() {
    return size;
  }

  int get(int index) {
    return pages[index >>> BITS][index & MASK];
  }

  void set(int index, int value) {
    pages[index >>> BITS][index & MASK] = value;
  }

  void add(int value) {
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
    pages[page] = new int[MASK + 1];
  }
}
