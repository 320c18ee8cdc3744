package io.github.movewright.internal.values;

import org.jspecify.annotations.Nullable;

/**
 * A hash map for users' states, which stays quick where their hash codes are poor. For one thread.
 *
 * @param <K> a key
 * @param <V> a value
 */
public final class ValueMap<K, V> {
  private static final int FIRST_CAPACITY = 64;

  private final AdaptiveHash hashing = new AdaptiveHash();
  private @Nullable Entry<V>[] buckets = newBuckets(FIRST_CAPACITY);
  private int size;

  private static final class Entry<V> {
    final Object key;
    int hash;
    V value;
    @Nullable Entry<V> next;

    Entry(Object key, int hash, V value) {
      this.key = key;
      this.hash = hash;
      this.value = value;
    }
  }

  /** Returns the number of keys. */
  public int size() {
    return size;
  }

  /** Returns whether a key has a value. */
  public boolean containsKey(K key) {
    return get(key) != null;
  }

  /** Returns a key's value, or null. */
  public @Nullable V get(K key) {
    Entry<V> entry = find(key, hashing.of(key));
    return entry == null ? null : entry.value;
  }

  /** Gives a key a value, and returns the one that it had, or null. */
  public @Nullable V put(K key, V value) {
    int hash = hashing.of(key);
    Entry<V> entry = find(key, hash);
    if (entry != null) {
      V old = entry.value;
      entry.value = value;
      return old;
    }
    link(new Entry<>(key, hash, value));
    if (hashing.changesAfterNewKey()) {
      relink(buckets.length, true);
    }
    if (++size > buckets.length / 4 * 3) {
      relink(2 * buckets.length, false);
    }
    return null;
  }

  private @Nullable Entry<V> find(Object key, int hash) {
    Entry<V> entry = buckets[bucketOf(hash)];
    while (entry != null && !(entry.hash == hash && hashing.matches(key, entry.key))) {
      entry = entry.next;
    }
    return entry;
  }

  private void link(Entry<V> entry) {
    int bucket = bucketOf(entry.hash);
    entry.next = buckets[bucket];
    buckets[bucket] = entry;
  }

  private void relink(int capacity, boolean hashAgain) {
    @Nullable Entry<V>[] old = buckets;
    buckets = newBuckets(capacity);
    for (Entry<V> first : old) {
      Entry<V> entry = first;
      while (entry != null) {
        Entry<V> next = entry.next;
        entry.hash = hashAgain ? hashing.of(entry.key) : entry.hash;
        link(entry);
        entry = next;
      }
    }
  }

  // Fibonacci hashing: the high bits of the product depend on every bit of the hash.
  private int bucketOf(int hash) {
    return (hash * 0x9E3779B1) >>> Integer.numberOfLeadingZeros(buckets.length - 1);
  }

  @SuppressWarnings("unchecked") // the array never leaves this class
  private static <V> @Nullable Entry<V>[] newBuckets(int capacity) {
    return (Entry<V>[]) new Entry<?>[capacity];
  }
}
