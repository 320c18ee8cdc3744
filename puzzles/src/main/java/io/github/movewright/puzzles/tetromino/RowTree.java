package io.github.movewright.puzzles.tetromino;

import org.jspecify.annotations.Nullable;

/**
 * An immutable list of rows, kept as a weight-balanced tree; null is the empty list. Taking a row
 * out renumbers all those after it without touching them, and each branch counts its full rows, so
 * finding and erasing a line takes logarithmic time however high the pile is.
 */
final class RowTree {
  // The one pair of whole numbers for which a single rotation or a double one always rebalances.
  private static final int MOST_IMBALANCE = 3;
  private static final int DOUBLE_ROTATION = 2;

  private final @Nullable RowTree before;
  private final PileRow row;
  private final @Nullable RowTree after;
  private final int rank;
  private final int size;
  private final int full;

  private RowTree(@Nullable RowTree before, PileRow row, @Nullable RowTree after) {
    this.before = before;
    this.row = row;
    this.after = after;
    rank = size(before);
    size = rank + 1 + size(after);
    full = full(before) + (row.isFull() ? 1 : 0) + full(after);
  }

  static int size(@Nullable RowTree tree) {
    return tree == null ? 0 : tree.size;
  }

  /** Returns the row at an index, or the given one if the list is shorter. */
  static PileRow get(@Nullable RowTree tree, int index, PileRow beyond) {
    RowTree node = index < size(tree) ? tree : null;
    int rest = index;
    while (node != null && rest != node.rank) {
      if (rest < node.rank) {
        node = node.before;
      } else {
        rest -= node.rank + 1;
        node = node.after;
      }
    }
    return node == null ? beyond : node.row;
  }

  /** Replaces the row at an index, or appends one if the index is the size. */
  static RowTree with(@Nullable RowTree tree, int index, PileRow row) {
    if (tree == null) {
      return new RowTree(null, row, null);
    }
    if (index == tree.rank) {
      return new RowTree(tree.before, row, tree.after);
    }
    return index < tree.rank
        ? new RowTree(with(tree.before, index, row), tree.row, tree.after)
        : balanced(tree.before, tree.row, with(tree.after, index - tree.rank - 1, row));
  }

  static @Nullable RowTree without(@Nullable RowTree tree, int index) {
    if (tree == null) {
      return null;
    }
    if (index < tree.rank) {
      return balanced(without(tree.before, index), tree.row, tree.after);
    }
    if (index > tree.rank) {
      return balanced(tree.before, tree.row, without(tree.after, index - tree.rank - 1));
    }
    return tree.after == null
        ? tree.before
        : balanced(tree.before, get(tree.after, 0, tree.row), without(tree.after, 0));
  }

  /** Returns the index of the last full row, or -1. */
  static int lastFull(@Nullable RowTree tree) {
    if (tree == null || tree.full == 0) {
      return -1;
    }
    if (full(tree.after) > 0) {
      return tree.rank + 1 + lastFull(tree.after);
    }
    return tree.row.isFull() ? tree.rank : lastFull(tree.before);
  }

  static int depth(@Nullable RowTree tree) {
    return tree == null ? 0 : 1 + Math.max(depth(tree.before), depth(tree.after));
  }

  private static int full(@Nullable RowTree tree) {
    return tree == null ? 0 : tree.full;
  }

  private static int weight(@Nullable RowTree tree) {
    return size(tree) + 1;
  }

  private static RowTree balanced(@Nullable RowTree before, PileRow row, @Nullable RowTree after) {
    if (after != null && weight(after) > MOST_IMBALANCE * weight(before)) {
      RowTree inner = after.before;
      return inner == null || weight(inner) < DOUBLE_ROTATION * weight(after.after)
          ? new RowTree(new RowTree(before, row, inner), after.row, after.after)
          : inner.lifted(before, row, after.row, after.after);
    }
    if (before != null && weight(before) > MOST_IMBALANCE * weight(after)) {
      RowTree inner = before.after;
      return inner == null || weight(inner) < DOUBLE_ROTATION * weight(before.before)
          ? new RowTree(before.before, before.row, new RowTree(inner, row, after))
          : inner.lifted(before.before, before.row, row, after);
    }
    return new RowTree(before, row, after);
  }

  /** Makes this node the root, between what comes before it and what comes after. */
  private RowTree lifted(
      @Nullable RowTree first, PileRow previous, PileRow next, @Nullable RowTree last) {
    return new RowTree(new RowTree(first, previous, before), row, new RowTree(after, next, last));
  }
}
