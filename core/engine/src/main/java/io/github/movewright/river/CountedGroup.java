package io.github.movewright.river;

/** A group as an array of counts, which it owns. */
final class CountedGroup<T> extends Group<T> {
  private final int[] counts;
  private final int size;

  CountedGroup(KindIndex<T> kinds, int[] counts) {
    super(kinds);
    this.counts = counts;
    int sum = 0;
    for (int count : counts) {
      sum += count;
    }
    this.size = sum;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public boolean isEmpty() {
    return size == 0;
  }

  @Override
  int[] counts() {
    return counts.clone();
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
