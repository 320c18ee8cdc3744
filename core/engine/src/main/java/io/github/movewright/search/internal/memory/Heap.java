package io.github.movewright.search.internal.memory;

import java.lang.ref.Reference;
import java.lang.ref.SoftReference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** All that is asked of the JVM about memory. A platform that cannot tell replaces this class. */
class Heap {
  static final Heap REAL = new Heap();

  // Below the size at which any collector sets an array apart.
  private static final int BLOCK = 1 << 16;

  // A JVM may also drop soft references for their age, or while it is still collecting.
  private static final int ATTEMPTS = 2;

  /** What the last probe left behind: garbage, which counts as free until the next collection. */
  private record Litter(long bytes, Reference<Object> uncollected) {}

  private final long size = Runtime.getRuntime().maxMemory();
  private volatile Litter litter = new Litter(0, new WeakReference<>(null));

  /** Returns the most that the heap can hold, or {@code Long.MAX_VALUE} if that is unknown. */
  long size() {
    return size;
  }

  /** Returns the bytes that are surely free. More may be, since garbage counts as used. */
  long free() {
    Runtime runtime = Runtime.getRuntime();
    Litter last = litter;
    long unused = runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
    return unused + (last.uncollected.refersTo(null) ? 0 : last.bytes);
  }

  /** Estimates the bytes that one of two like objects adds to the other. */
  long unsharedBytes(Object one, Object other) {
    return Math.min(ObjectSizes.unshared(one, other), ObjectSizes.unshared(other, one));
  }

  /** Asks for a full collection, and returns whether there was one: it can be switched off. */
  boolean collect() {
    Reference<Object> witness = new WeakReference<>(new Object());
    System.gc();
    return witness.refersTo(null);
  }

  /**
   * Finds out whether so many bytes can be had, by taking them under soft references. The JVM then
   * collects only as much as it needs to, and gives those up before any thread runs out of memory.
   * Idle caches give way too. A yes is cheap, but a no costs several full collections.
   */
  synchronized boolean canFree(long bytes) {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      if (probe(bytes)) {
        return true;
      }
    }
    return free() >= bytes;
  }

  private boolean probe(long bytes) {
    List<Reference<byte[]>> blocks = new ArrayList<>();
    long held = 0;
    try {
      for (; free() + held < bytes; held += BLOCK) {
        blocks.add(new SoftReference<>(new byte[BLOCK]));
        if (blocks.get(0).refersTo(null)) {
          return false;
        }
      }
    } catch (OutOfMemoryError full) {
      return false;
    }
    if (held > 0) {
      blocks.forEach(Reference::clear);
      litter = new Litter(held, new WeakReference<>(new Object()));
    }
    return true;
  }
}
