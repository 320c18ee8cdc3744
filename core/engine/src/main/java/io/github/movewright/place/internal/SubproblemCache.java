package io.github.movewright.place.internal;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Remembers how many placements complete a partial one. That depends only on the open options, the
 * items left and what the counting rules still ask, not on how they came about. Keys are compared
 * in full, so an answer is never wrong; at the cap on memory, what was cheapest to work out makes
 * way.
 */
final class SubproblemCache {
  private static final long MOST_BYTES = 64L << 20;
  private static final int BYTES_A_NUMBER = 72;
  private static final int SLOTS_A_BUCKET = 8;

  private final PlacementMeter meter;
  private final int bitsACount;
  private final long[] key;
  private final int wordsBeforeRegions;
  private final long bytesASlot;
  private Slots table;
  private long size;

  SubproblemCache(OptionIndex options) {
    meter = options.domains.meter;
    int mostOfKind = Arrays.stream(options.domains.counts).max().orElse(1);
    bitsACount = Integer.SIZE - Integer.numberOfLeadingZeros(mostOfKind);
    int countWords = (options.kinds() - 1) / (Long.SIZE / bitsACount) + 1;
    wordsBeforeRegions = BitWords.full(options.size + 1).length + countWords;
    int regions = options.domains.cardinalities.stream().mapToInt(one -> one.regions.size()).sum();
    key = new long[wordsBeforeRegions + regions];
    // A count has no more bits than there are options, so it is no longer than a key.
    bytesASlot = 2L * Long.BYTES * key.length + BYTES_A_NUMBER;
    meter.reserve(SLOTS_A_BUCKET * bytesASlot);
    table = new Slots(SLOTS_A_BUCKET, key.length);
  }

  /** Returns the number of completions if it is known, and credits the steps that saves. */
  @Nullable BigInteger recall(PartialPlacement partial, LookupThrottle throttle) {
    int slot = size == 0 ? -1 : table.find(key, hash(partial));
    if (slot < 0) {
      return null;
    }
    throttle.earn(partial.placed(), table.costs[slot]);
    return table.values[slot];
  }

  void remember(PartialPlacement partial, BigInteger placements, long steps) {
    int slots = table.hashes.length;
    if (++size > slots / 2 && 2L * slots * bytesASlot <= MOST_BYTES) {
      meter.reserve(2L * slots * bytesASlot);
      table = table.doubled();
    }
    table.put(key, 0, hash(partial), placements, (int) Math.min(steps, Integer.MAX_VALUE));
  }

  /** Writes the partial placement into the key, and returns a hash that is not 0. */
  private int hash(PartialPlacement partial) {
    System.arraycopy(partial.open, 0, key, 0, partial.open.length);
    int word = partial.open.length - 1;
    int room = 0;
    for (int left : partial.left) {
      if (room < bitsACount) {
        key[++word] = 0;
        room = Long.SIZE;
      }
      room -= bitsACount;
      key[word] |= (long) left << room;
    }
    partial.cardinalities.writeKey(key, wordsBeforeRegions);
    long hash = 0;
    for (long bits : key) {
      hash = (Long.rotateLeft(hash, 29) ^ bits) * 0x9E3779B97F4A7C15L;
    }
    return (int) BitWords.mix(hash) | 1;
  }

  private static final class Slots {
    private final int width;
    private final int[] hashes;
    private final int[] costs;
    private final long[] keys;
    private final @Nullable BigInteger[] values;

    Slots(int slots, int width) {
      this.width = width;
      hashes = new int[slots];
      costs = new int[slots];
      keys = new long[slots * width];
      values = new BigInteger[slots];
    }

    int find(long[] key, int hash) {
      int bucket = bucketOf(hash);
      for (int slot = bucket; slot < bucket + SLOTS_A_BUCKET && hashes[slot] != 0; slot++) {
        if (hashes[slot] == hash
            && Arrays.equals(keys, slot * width, (slot + 1) * width, key, 0, width)) {
          return slot;
        }
      }
      return -1;
    }

    void put(long[] source, int from, int hash, @Nullable BigInteger value, int cost) {
      int bucket = bucketOf(hash);
      int cheapest = bucket;
      for (int slot = bucket + 1; slot < bucket + SLOTS_A_BUCKET; slot++) {
        cheapest = costs[slot] < costs[cheapest] ? slot : cheapest;
      }
      hashes[cheapest] = hash;
      costs[cheapest] = cost;
      values[cheapest] = value;
      System.arraycopy(source, from, keys, cheapest * width, width);
    }

    Slots doubled() {
      Slots larger = new Slots(2 * hashes.length, width);
      for (int slot = 0; slot < hashes.length; slot++) {
        if (hashes[slot] != 0) {
          larger.put(keys, slot * width, hashes[slot], values[slot], costs[slot]);
        }
      }
      return larger;
    }

    private int bucketOf(int hash) {
      return hash & (hashes.length - SLOTS_A_BUCKET);
    }
  }
}
