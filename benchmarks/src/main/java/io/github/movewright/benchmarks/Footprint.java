package io.github.movewright.benchmarks;

import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.function.Supplier;
import javax.management.JMException;
import javax.management.ObjectName;

/** Measures memory as the size of the objects that a full collection leaves. */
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
    // The first histogram sets up what the second would otherwise count.
    histogram();
    String rows = histogram().strip();
    return Long.parseLong(rows.substring(rows.lastIndexOf(' ') + 1));
  }

  // Its last line is the total of all live objects. The heap's own figure for what is in use would
  // round each large array up to a whole region.
  private static String histogram() {
    try {
      return (String)
          ManagementFactory.getPlatformMBeanServer()
              .invoke(
                  new ObjectName("com.sun.management:type=DiagnosticCommand"),
                  "gcClassHistogram",
                  new Object[] {new String[0]},
                  new String[] {String[].class.getName()});
    } catch (JMException unsupported) {
      throw new IllegalStateException("this JVM gives no class histogram", unsupported);
    }
  }
}
