package io.github.movewright.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.function.Supplier;

/** Measures memory as what a full collection leaves on the heap. */
public final class Footprint {
  private Footprint() {}

  /** Returns the bytes that what is built keeps alive. */
  public static long of(Supplier<?> build) {
    long before = liveBytes();
    Object built = build.get();
    try {
      return liveBytes() - before;
    } finally {
      Reference.reachabilityFence(built);
    }
  }

  /** Returns the bytes that are alive now. */
  public static long liveBytes() {
    System.gc();
    System.gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
