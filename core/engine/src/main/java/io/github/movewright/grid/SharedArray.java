package io.github.movewright.grid;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/**
 * An immutable array kept as a shallow tree, so that a changed copy shares all but one branch with
 * the original, and comparing the two skips what they share.
 */
final class SharedArray<T> {
  private static final int BITS = 4;
  private static final int BRANCHES = 1 << BITS;
  private static final int MASK = BRANCHES - 1;

  private final Object[] root;
  private final int rootShift;
  private final int size;

  private SharedArray(Object[] root, int rootShift, int size) {
    this.root = root;
    this.rootShift = rootShift;
    this.size = size;
  }

  static <T> SharedArray<T> of(int size, IntFunction<? extends T> element) {
    int shift = shiftFor(size);
    return new SharedArray<>(build(0, size, shift, element), shift, size);
  }

  /** Every branch of a level is the same node, so any size takes a few hundred bytes. */
  static <T> SharedArray<T> filled(int size, T element) {
    int rootShift = shiftFor(size);
    Object below = element;
    for (int shift = 0; shift <= rootShift; shift += BITS) {
      // The root is copied with every change, so it has no more branches than it needs.
      Object[] node = new Object[shift == rootShift ? ((size - 1) >>> shift) + 1 : BRANCHES];
      Arrays.fill(node, below);
      below = node;
    }
    return new SharedArray<>((Object[]) below, rootShift, size);
  }

  @SuppressWarnings("unchecked")
  T get(int index) {
    // Boards of up to 256 cells are most grids, and are read far quicker without the loop.
    if (rootShift == BITS) {
      return (T) ((Object[]) root[index >>> BITS])[index & MASK];
    }
    Object[] node = root;
    for (int shift = rootShift; shift > 0; shift -= BITS) {
      node = (Object[]) node[(index >>> shift) & MASK];
    }
    return (T) node[index & MASK];
  }

  SharedArray<T> with(int index, T element) {
    Object[] newRoot = root.clone();
    Object[] node = newRoot;
    for (int shift = rootShift; shift > 0; shift -= BITS) {
      int branch = (index >>> shift) & MASK;
      Object[] child = ((Object[]) node[branch]).clone();
      node[branch] = child;
      node = child;
    }
    node[index & MASK] = element;
    return new SharedArray<>(newRoot, rootShift, size);
  }

  /** Reports, in order, each index at which an array of the same size differs. */
  void forEachDifference(SharedArray<?> other, IntConsumer action) {
    compare(root, other.root, 0, rootShift, action);
  }

  private void compare(Object[] ours, Object[] theirs, int first, int shift, IntConsumer action) {
    for (int branch = 0; branch < BRANCHES && first + (branch << shift) < size; branch++) {
      int index = first + (branch << shift);
      if (ours[branch] == theirs[branch]) {
        continue;
      }
      if (shift > 0) {
        compare((Object[]) ours[branch], (Object[]) theirs[branch], index, shift - BITS, action);
      } else if (!ours[branch].equals(theirs[branch])) {
        action.accept(index);
      }
    }
  }

  private static Object[] build(int first, int size, int shift, IntFunction<?> element) {
    Object[] node = new Object[Math.min(BRANCHES, ((size - first - 1) >>> shift) + 1)];
    for (int branch = 0; branch < node.length; branch++) {
      int index = first + (branch << shift);
      node[branch] = shift == 0 ? element.apply(index) : build(index, size, shift - BITS, element);
    }
    return node;
  }

  private static int shiftFor(int size) {
    int shift = 0;
    while ((size - 1) >>> shift >= BRANCHES) {
      shift += BITS;
    }
    return shift;
  }
}
