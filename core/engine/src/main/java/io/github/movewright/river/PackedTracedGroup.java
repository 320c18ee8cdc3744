package io.github.movewright.river;

import java.util.function.Predicate;

/**
 * The group that a validator is shown. It notes the last kind that the validator looks at: a pure
 * function that stops there would say the same of every group that agrees up to that kind.
 */
final class PackedTracedGroup<T> extends Group<T> {
  private final PackedLayout<T> layout;
  private final long bits;
  private final Thread asker = Thread.currentThread();
  private int lastRead;
  private boolean readElsewhere;

  PackedTracedGroup(PackedLayout<T> layout, long bits) {
    super(layout.kinds);
    this.layout = layout;
    this.bits = bits;
  }

  int lastKindRead() {
    return readElsewhere ? lastKind() : lastRead;
  }

  @Override
  public boolean anyMatch(Predicate<? super T> test) {
    for (long rest = bits; rest != 0; ) {
      int kind = layout.firstKindIn(rest);
      note(kind);
      if (test.test(kinds.get(kind))) {
        return true;
      }
      rest = layout.withoutFirstKind(rest, kind);
    }
    note(lastKind());
    return false;
  }

  @Override
  int countAt(int kind) {
    note(kind);
    return layout.count(bits, kind);
  }

  @Override
  int nextKind(int from) {
    int kind = layout.nextKind(bits, from);
    note(kind < 0 ? lastKind() : kind);
    return kind;
  }

  // The threads of a parallel stream could overwrite each other's notes.
  private void note(int kind) {
    if (Thread.currentThread() == asker) {
      lastRead = Math.max(lastRead, kind);
    } else {
      readElsewhere = true;
    }
  }

  private int lastKind() {
    return kinds.size() - 1;
  }
}
