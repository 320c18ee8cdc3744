package io.github.movewright.river;

/**
 * Nogood learning: the groups that a rule forbade after {@linkplain PackedTracedGroup looking at}
 * only the first kinds of the cast. One such verdict holds for every group that begins alike, so it
 * is entered under all the values that the low bits of those groups can have.
 *
 * <p>This pays where a rule goes through many different members and stops at the first fault: six
 * jealous couples are solved 1.7 times as fast, and ten 5 times. Rules that name a few members gain
 * next to nothing.
 */
final class PackedNogoods {
  /** Stands for a group that no known prefix forbids. */
  static final int NONE = -1;

  private static final int WIDEST = 16;

  private final PackedLayout<?> layout;
  private final int width;
  private byte[] lastKindsFromOne = new byte[0];

  PackedNogoods(PackedLayout<?> layout) {
    this.layout = layout;
    width = Math.min(layout.width() - 1, WIDEST);
  }

  boolean isEmpty() {
    return lastKindsFromOne.length == 0;
  }

  /** Returns the last kind of a prefix that forbids this group, or {@link #NONE}. */
  int lastKindAgainst(long group) {
    // No rule holds on an empty bank, though it begins as many groups do.
    return isEmpty() || group == 0
        ? NONE
        : lastKindsFromOne[(int) group & (lastKindsFromOne.length - 1)] - 1;
  }

  /** Enters a group's prefix up to a kind, or returns false if that is too long. */
  boolean forbid(long group, int lastKind) {
    int bits = layout.widthThrough(lastKind);
    if (bits > width) {
      return false;
    }
    if (isEmpty()) {
      lastKindsFromOne = new byte[1 << width];
    }
    for (int low = (int) group & ((1 << bits) - 1);
        low < lastKindsFromOne.length;
        low += 1 << bits) {
      lastKindsFromOne[low] = (byte) (lastKind + 1);
    }
    return true;
  }
}
