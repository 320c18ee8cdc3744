package io.github.movewright.search;

/** Tells a search to stop while the rest of the program still has memory to work in. */
final class Heap {
  private static final long TOO_SMALL_TO_MATTER = 1 << 18;

  private Heap() {}

  static boolean hasRoomFor(long bytes) {
    return bytes < TOO_SMALL_TO_MATTER || leavesReserve(bytes);
  }

  static boolean isNearlyFull() {
    return !leavesReserve(0);
  }

  // Used memory includes garbage, so a no is trusted only after a collection. The second test is
  // the stricter, or a search near the edge would collect at every look.
  private static boolean leavesReserve(long bytes) {
    long heap = Runtime.getRuntime().maxMemory();
    if (free() - bytes > heap / 8) {
      return true;
    }
    System.gc();
    return free() - bytes > heap / 5;
  }

  private static long free() {
    Runtime runtime = Runtime.getRuntime();
    return runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
  }
}
