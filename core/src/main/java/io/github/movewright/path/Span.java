package io.github.movewright.path;

/**
 * A run of cell numbers. A distance field stores only the span that it reached, so that the field
 * of one room does not take the memory of the whole map.
 */
record Span(int first, int size) {
  boolean contains(int cell) {
    return cell >= first && cell - first < size;
  }
}
