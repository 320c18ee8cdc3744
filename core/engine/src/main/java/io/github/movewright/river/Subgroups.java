package io.github.movewright.river;

import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * Every way to take from one to so many members of a group, lazily. Those with the most of the
 * earliest kinds come first, so a full boat is tried before a half-empty one.
 */
final class Subgroups<T> implements Iterator<Group<T>> {
  private final Group<T> pool;
  private final int most;
  private final int[] taken;
  private int size;

  Subgroups(Group<T> pool, int most) {
    this.pool = pool;
    this.most = most;
    this.taken = new int[pool.kinds.size()];
    fillFrom(0);
  }

  @Override
  public boolean hasNext() {
    return size > 0;
  }

  @Override
  public Group<T> next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    Group<T> current = new CountedGroup<>(pool.kinds, taken.clone());
    int last = taken.length - 1;
    while (taken[last] == 0) {
      last--;
    }
    taken[last]--;
    size--;
    fillFrom(last + 1);
    return current;
  }

  private void fillFrom(int first) {
    for (int kind = pool.nextKind(first);
        kind >= 0 && size < most;
        kind = pool.nextKind(kind + 1)) {
      taken[kind] = Math.min(pool.countAt(kind), most - size);
      size += taken[kind];
    }
  }
}
