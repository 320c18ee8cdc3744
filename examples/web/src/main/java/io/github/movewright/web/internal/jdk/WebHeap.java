package io.github.movewright.web.internal.jdk;

/**
 * Stands in for all that searches ask of the JVM about memory. A browser tells nothing, and under a
 * heap of unknown size each search takes a default limit.
 */
final class WebHeap {
  private static final long USUAL_STATE_BYTES = 128;

  private WebHeap() {}

  static long size() {
    return Long.MAX_VALUE;
  }

  static long free() {
    return Long.MAX_VALUE;
  }

  static long unsharedBytes(Object one, Object other) {
    return USUAL_STATE_BYTES;
  }

  static boolean collect() {
    return false;
  }

  static boolean canFree(long bytes) {
    return true;
  }
}
