package io.github.movewright.search.internal.tables;

import io.github.movewright.search.Budget;
import java.util.Arrays;

/**
 * A list that grows a page at a time: it never copies its elements, nor holds them twice. Each page
 * is counted against a budget, which stops the search at its next state if it is over. Each
 * subclass declares its own array of pages, so that reading one needs no cast.
 */
public abstract class PagedList {
  static final int BITS = 10;
  static final int MASK = (1 << BITS) - 1;

  private final Budget budget;
  private final long bytesAPage;
  private int size;
  private int capacity;

  PagedList(Budget budget, int bytesAnElement) {
    this.budget = budget;
    this.bytesAPage = (long) bytesAnElement << BITS;
  }

  /** Returns the number of elements. */
  public final int size() {
    return size;
  }

  /** Keeps only the first elements, and the pages for those that will follow. */
  public final void truncate(int size) {
    this.size = size;
  }

  /** Makes room for one more element, and returns its index. */
  final int extend() {
    if (size == capacity) {
      budget.reserve(bytesAPage);
      addPage(size >>> BITS);
      capacity += MASK + 1;
    }
    return size++;
  }

  abstract void addPage(int number);

  /** Returns the pages with one more, in a longer array if need be. */
  static <P> P[] withPage(P[] pages, int number, P page) {
    P[] roomy = number < pages.length ? pages : Arrays.copyOf(pages, 2 * number);
    roomy[number] = page;
    return roomy;
  }
}
