package io.github.movewright.web.internal.jdk;

/**
 * Stands in for all that searches ask of the JVM about memory. A browser tells nothing, and under a
 * heap of unknown size each search takes a default limit.
 */
final class WebHeap {
  static final WebHeap REAL = new WebHeap();

  private static final long USUAL_STATE_BYTES = 128;

  private WebHeap() {}

  long size() {
    return Long.MAX_VALUE;
  }

  long free() {
    return Long.MAX_VALUE;
  }

  long unsharedBytes(Object one, Object other) {
    return USUAL_STATE_BYTES;
  }

  boolean collect() {
    return false;
  }

  boolean canFree(long bytes) {
    return true;
  }
}
