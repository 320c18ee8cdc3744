package io.github.movewright.river;

/** A group as an array of counts, which it owns. */
final class CountedGroup<T> extends Group<T> {
  private final int[] counts;

  CountedGroup(KindIndex<T> kinds, int[] counts) {
    super(kinds);
    this.counts = counts;
  }

  @Override
  int countAt(int kind) {
    return counts[kind];
  }

  @Override
  int nextKind(int from) {
    for (int kind = from; kind < counts.length; kind++) {
      if (counts[kind] > 0) {
        return kind;
      }
    }
    return -1;
  }
}
