package io.github.movewright.search.internal.memory;

import org.jspecify.annotations.Nullable;

/**
 * The memory that one search has taken, and whether it may take more. Besides keeping to its bound,
 * a search leaves as much free as it has taken, up to a fifth of the heap.
 */
public final class MemoryAccount {
  /** A search that has taken fewer bytes is never refused for the heap's sake. */
  public static final long LITTLE = 4L << 20;

  private static final long BOUND_ON_AN_UNKNOWN_HEAP = 512L << 20;
  private static final long SMALLEST_TABLE_TO_ASK_FOR = 1L << 18;

  private final Heap heap;
  private final long bound;
  private long counted;
  private int fullAccounts;
  private long mostFree;
  private boolean heapIsShort;

  // Garbage makes the heap look short again and again. Once a collection has shown that there is
  // room, a search that tells of all it takes causes no other until it has taken this much.
  private long takenAtNextCollection;

  // Two states in a row are sampled whenever their number has grown by an eighth. Only a bound
  // needs their size at once; otherwise it is worked out if the heap runs short.
  private long kept;
  private long nextSample;
  private boolean amidPair;
  private @Nullable Object previous;
  private @Nullable Object latest;
  private long sampledBytes = -1;
  private long bytesAState;

  /** Takes a bound in bytes, where {@code Long.MAX_VALUE} is none. */
  public MemoryAccount(long bound) {
    this(bound, Heap.REAL);
  }

  MemoryAccount(long bound, Heap heap) {
    this.heap = heap;
    boolean endless = bound == Long.MAX_VALUE && heap.size() == Long.MAX_VALUE;
    this.bound = endless ? BOUND_ON_AN_UNKNOWN_HEAP : bound;
  }

  /** Trusts the search to tell of all it takes. Otherwise the heap's growth is put down to it. */
  public void beginFullAccount() {
    fullAccounts++;
  }

  /** Ends that trust. The outermost end drops the samples, which may lead to all other states. */
  public void endFullAccount() {
    if (--fullAccounts == 0) {
      previous = null;
      latest = null;
    }
  }

  /** Counts bytes that are about to be allocated, unless they must not be. */
  public boolean reserve(long bytes) {
    if (bytes >= heap.size()
        || bytes > bound - counted
        || (bytes >= SMALLEST_TABLE_TO_ASK_FOR && !heapAllows(bytes))) {
      return false;
    }
    counted += Math.max(bytes, 0);
    return true;
  }

  /** Counts a state of unknown size, and returns whether the bound still holds. */
  public boolean keep(Object state) {
    if (++kept >= nextSample) {
      sample(state);
    }
    counted += bytesAState;
    return counted <= bound;
  }

  /** Returns whether the search would leave enough of the heap free after taking so much more. */
  public boolean heapAllows(long more) {
    long free = heap.free();
    mostFree = Math.max(mostFree, free);
    heapIsShort = free < heap.size() / 3;
    if (free - more > heap.size() / 6) {
      return true;
    }
    boolean toldOfAll = fullAccounts > 0;
    long told = bytesTold();
    long taken = more + Math.max(told, toldOfAll ? 0 : mostFree - free);
    long margin = Math.min(taken, heap.size() / 5);
    if (taken < LITTLE
        || free - more > margin * 5 / 6
        || (toldOfAll && taken < takenAtNextCollection)) {
      return true;
    }
    // Garbage counts as used, so a no needs a collection behind it. This test asks for more than
    // those above, or a search near the edge would come here at every look.
    boolean collected = told > heap.size() / 2 && heap.collect();
    long spare = collected ? heap.free() - more - margin : 0;
    boolean allowed = collected ? spare >= 0 : heap.canFree(more + margin);
    takenAtNextCollection = allowed ? taken + margin / 6 + spare / 2 : 0;
    return allowed;
  }

  /** Returns whether less than half of the bound is taken. */
  public boolean hasHalfLeft() {
    return counted < bound / 2;
  }

  /** Returns whether so little was free at the last look that the next should come soon. */
  public boolean heapIsShort() {
    return heapIsShort;
  }

  private void sample(Object state) {
    previous = latest;
    latest = state;
    amidPair = !amidPair;
    nextSample = kept + 1 + (amidPair ? 0 : kept / 8);
    if (!amidPair) {
      sampledBytes = -1;
      bytesAState = bound == Long.MAX_VALUE ? 0 : sampledBytes();
    }
  }

  private long bytesTold() {
    return counted + (bound == Long.MAX_VALUE ? kept * sampledBytes() : 0);
  }

  private long sampledBytes() {
    if (sampledBytes < 0 && previous != null && latest != null) {
      sampledBytes = heap.unsharedBytes(latest, previous);
    }
    return Math.max(sampledBytes, 0);
  }
}
