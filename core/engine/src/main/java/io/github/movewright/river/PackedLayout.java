package io.github.movewright.river;

import java.util.Arrays;

/**
 * Lays the groups of a cast out in a {@code long}, each kind in just enough bits for its count. No
 * field can overflow, so groups are joined and parted by plain addition and subtraction.
 */
final class PackedLayout<T> {
  final KindIndex<T> kinds;

  private final int[] shifts;
  private final long[] masks;
  private final int[] kindOfBit = new int[Long.SIZE];
  private final boolean oneBitEach;

  /** Takes a cast whose {@link #widthOf width} is less than 64. */
  PackedLayout(Group<T> cast) {
    kinds = cast.kinds;
    shifts = new int[kinds.size() + 1];
    masks = new long[kinds.size()];
    for (int kind = 0; kind < kinds.size(); kind++) {
      int width = bitsFor(cast.countAt(kind));
      shifts[kind + 1] = shifts[kind] + width;
      masks[kind] = ((1L << width) - 1) << shifts[kind];
      Arrays.fill(kindOfBit, shifts[kind], shifts[kind + 1], kind);
    }
    oneBitEach = width() == kinds.size();
  }

  static <T> int widthOf(Group<T> cast) {
    return Arrays.stream(cast.counts()).map(PackedLayout::bitsFor).sum();
  }

  int width() {
    return shifts[kinds.size()];
  }

  int widthThrough(int lastKind) {
    return shifts[lastKind + 1];
  }

  /** Packs a group that is in the order of the cast. */
  long pack(Group<T> group) {
    long bits = 0;
    for (int kind = group.nextKind(0); kind >= 0; kind = group.nextKind(kind + 1)) {
      bits += (long) group.countAt(kind) << shifts[kind];
    }
    return bits;
  }

  Group<T> unpack(long bits) {
    return new PackedGroup<>(this, bits);
  }

  int count(long bits, int kind) {
    return oneBitEach ? (int) (bits >>> kind) & 1 : (int) ((bits & masks[kind]) >>> shifts[kind]);
  }

  /** Returns the first kind from this one on that has a member, or -1. */
  int nextKind(long bits, int from) {
    long rest = bits & (-1L << shifts[from]);
    return rest == 0 ? -1 : firstKindIn(rest);
  }

  int firstKindIn(long bits) {
    int bit = Long.numberOfTrailingZeros(bits);
    return oneBitEach ? bit : kindOfBit[bit];
  }

  long withoutFirstKind(long bits, int firstKind) {
    return oneBitEach ? bits & (bits - 1) : bits & ~masks[firstKind];
  }

  private static int bitsFor(int count) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(count);
  }
}
