package io.github.movewright.internal.values;

import java.util.Arrays;
import java.util.function.Function;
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

  // A slot holds a key's hash and, from 1, its place among the entries. A look-up that misses, and
  // growing the table, then read nothing but this array.
  private long[] slots = new long[FIRST_CAPACITY];

  /** Each key and then its value, in the order of their coming. */
  private Object[] entries = new Object[FIRST_CAPACITY];

  private int size;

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
    int place = size == 0 ? 0 : (int) slots[slotOf(key, hashing.of(key))];
    return place == 0 ? null : valueAt(place);
  }

  /** Gives a key a value, and returns the one that it had, or null. */
  public @Nullable V put(K key, V value) {
    int hash = hashing.of(key);
    int slot = slotOf(key, hash);
    int place = (int) slots[slot];
    if (place == 0) {
      add(slot, hash, key, value);
      return null;
    }
    V old = valueAt(place);
    entries[2 * place - 1] = value;
    return old;
  }

  /**
   * Returns a key's value. If it has none, one is made by a function that leaves this map alone.
   */
  public V computeIfAbsent(K key, Function<? super K, ? extends V> maker) {
    int hash = hashing.of(key);
    int slot = slotOf(key, hash);
    if (slots[slot] != 0) {
      return valueAt((int) slots[slot]);
    }
    V value = maker.apply(key);
    add(slot, hash, key, value);
    return value;
  }

  @SuppressWarnings("unchecked") // only values are put at odd indexes
  private V valueAt(int place) {
    return (V) entries[2 * place - 1];
  }

  /** Returns the slot that holds a key, or else the empty one where it belongs. */
  private int slotOf(Object key, int hash) {
    int slot = firstSlot(hash);
    for (long held = slots[slot]; held != 0; held = slots[slot]) {
      if ((int) (held >>> 32) == hash && hashing.matches(key, entries[2 * (int) held - 2])) {
        break;
      }
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private void add(int slot, int hash, K key, V value) {
    if (2 * size == entries.length) {
      entries = Arrays.copyOf(entries, 2 * entries.length);
    }
    entries[2 * size] = key;
    entries[2 * size + 1] = value;
    slots[slot] = (long) hash << 32 | ++size;
    if (hashing.changesAfterNewKey()) {
      slots = new long[slots.length];
      for (int place = 1; place <= size; place++) {
        insert((long) hashing.of(entries[2 * place - 2]) << 32 | place);
      }
    }
    if (size > slots.length / 2) {
      long[] old = slots;
      slots = new long[2 * old.length];
      for (long held : old) {
        if (held != 0) {
          insert(held);
        }
      }
    }
  }

  private void insert(long held) {
    int slot = firstSlot((int) (held >>> 32));
    while (slots[slot] != 0) {
      slot = (slot + 1) & (slots.length - 1);
    }
    slots[slot] = held;
  }

  // Fibonacci hashing: the high bits of the product depend on every bit of the hash.
  private int firstSlot(int hash) {
    return (hash * 0x9E3779B1) >>> Integer.numberOfLeadingZeros(slots.length - 1);
  }
}
