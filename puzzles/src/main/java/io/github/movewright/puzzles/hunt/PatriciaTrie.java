package io.github.movewright.puzzles.hunt;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * An immutable map from numbers to values, in unsigned order: a binary trie without one-way nodes.
 * A changed copy shares all but one path with the original. The keys alone decide the shape, so two
 * tries compare node by node, skipping what they share, and each node can carry its hash.
 */
final class PatriciaTrie<V> {
  /** A leaf's key; in a branch, the bits above {@link #bit} that all its keys have. */
  private final long key;

  /** The highest bit in which the keys of a branch differ; 0 in a leaf and in the empty trie. */
  private final long bit;

  private final @Nullable PatriciaTrie<V> low;
  private final @Nullable PatriciaTrie<V> high;
  private final @Nullable V value;
  private final int size;
  private final int hash;

  private PatriciaTrie(long key, @Nullable V value) {
    this.key = key;
    this.bit = 0;
    this.low = null;
    this.high = null;
    this.value = value;
    this.size = value == null ? 0 : 1;
    long mixed = (key * 0x9E3779B97F4A7C15L + Objects.hashCode(value)) * 0xBF58476D1CE4E5B9L;
    this.hash = (int) (mixed >>> 32);
  }

  private PatriciaTrie(long bit, PatriciaTrie<V> low, PatriciaTrie<V> high) {
    this.key = above(low.key, bit);
    this.bit = bit;
    this.low = low;
    this.high = high;
    this.value = null;
    this.size = low.size + high.size;
    this.hash = 31 * low.hash + high.hash;
  }

  static <V> PatriciaTrie<V> empty() {
    return new PatriciaTrie<>(0, null);
  }

  int size() {
    return size;
  }

  @Nullable V get(long wanted) {
    PatriciaTrie<V> node = this;
    while (node.bit != 0) {
      node = node.sideOf(wanted);
    }
    return node.key == wanted ? node.value : null;
  }

  PatriciaTrie<V> with(long newKey, V newValue) {
    if (size == 0 || (bit == 0 && key == newKey)) {
      return new PatriciaTrie<>(newKey, newValue);
    }
    if (bit != 0 && above(newKey, bit) == key) {
      return branch(bit, sideOf(newKey).with(newKey, newValue), sideOf(~newKey));
    }
    return branch(Long.highestOneBit(key ^ newKey), new PatriciaTrie<>(newKey, newValue), this);
  }

  PatriciaTrie<V> without(long oldKey) {
    if (bit == 0) {
      return key == oldKey ? empty() : this;
    }
    PatriciaTrie<V> rest = sideOf(oldKey).without(oldKey);
    return rest.size == 0 ? sideOf(~oldKey) : branch(bit, rest, sideOf(~oldKey));
  }

  /** Returns something made of each key and its value, in order. */
  <T> List<T> list(BiFunction<Long, V, T> entry) {
    List<T> entries = new ArrayList<>(size);
    addTo(entries, entry);
    return List.copyOf(entries);
  }

  List<V> values() {
    return list((unused, each) -> each);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof PatriciaTrie<?> that
            && hash == that.hash
            && key == that.key
            && Objects.equals(value, that.value)
            && Objects.equals(low, that.low)
            && Objects.equals(high, that.high));
  }

  @Override
  public int hashCode() {
    return hash;
  }

  private <T> void addTo(List<T> entries, BiFunction<Long, V, T> entry) {
    if (low != null && high != null) {
      low.addTo(entries, entry);
      high.addTo(entries, entry);
    } else if (value != null) {
      entries.add(entry.apply(key, value));
    }
  }

  private PatriciaTrie<V> sideOf(long wanted) {
    return Objects.requireNonNull((wanted & bit) == 0 ? low : high);
  }

  private static <V> PatriciaTrie<V> branch(long bit, PatriciaTrie<V> one, PatriciaTrie<V> other) {
    return (one.key & bit) == 0
        ? new PatriciaTrie<>(bit, one, other)
        : new PatriciaTrie<>(bit, other, one);
  }

  private static long above(long key, long bit) {
    return key & -(bit << 1);
  }
}
