package io.github.movewright.web.internal.jdk;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/** A view of the entries of a sorted map whose keys are in a {@link SortedRange}. */
@SuppressWarnings("JdkObsolete") // the JDK's methods return a SortedMap
final class SortedMapRange<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
  private final NavigableMap<K, V> whole;
  private final SortedRange<K> keys;

  SortedMapRange(NavigableMap<K, V> whole) {
    this(whole, new SortedRange<>(whole.navigableKeySet()));
  }

  private SortedMapRange(NavigableMap<K, V> whole, SortedRange<K> keys) {
    this.whole = whole;
    this.keys = keys;
  }

  @Override
  public Set<Entry<K, V>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public int size() {
        return keys.size();
      }

      @Override
      public Iterator<Entry<K, V>> iterator() {
        return new Entries();
      }
    };
  }

  @Override
  public int size() {
    return keys.size();
  }

  @Override
  public boolean isEmpty() {
    return keys.isEmpty();
  }

  @Override
  public boolean containsKey(Object key) {
    return keys.contains(key);
  }

  @Override
  public @Nullable V get(Object key) {
    return containsKey(key) ? whole.get(key) : null;
  }

  @Override
  public V put(K key, V value) {
    return whole.put(keys.inside(key, true), value);
  }

  @Override
  public @Nullable V remove(Object key) {
    return containsKey(key) ? whole.remove(key) : null;
  }

  @Override
  public @Nullable Comparator<? super K> comparator() {
    return keys.comparator();
  }

  @Override
  public @Nullable K lowerKey(K key) {
    return keys.lower(key);
  }

  @Override
  public @Nullable Entry<K, V> lowerEntry(K key) {
    return snapshot(lowerKey(key));
  }

  @Override
  public @Nullable K floorKey(K key) {
    return keys.floor(key);
  }

  @Override
  public @Nullable Entry<K, V> floorEntry(K key) {
    return snapshot(floorKey(key));
  }

  @Override
  public @Nullable K ceilingKey(K key) {
    return keys.ceiling(key);
  }

  @Override
  public @Nullable Entry<K, V> ceilingEntry(K key) {
    return snapshot(ceilingKey(key));
  }

  @Override
  public @Nullable K higherKey(K key) {
    return keys.higher(key);
  }

  @Override
  public @Nullable Entry<K, V> higherEntry(K key) {
    return snapshot(higherKey(key));
  }

  @Override
  public K firstKey() {
    return keys.first();
  }

  @Override
  public @Nullable Entry<K, V> firstEntry() {
    return isEmpty() ? null : snapshot(firstKey());
  }

  @Override
  public @Nullable Entry<K, V> pollFirstEntry() {
    return isEmpty() ? null : new SimpleImmutableEntry<>(firstKey(), whole.remove(firstKey()));
  }

  @Override
  public K lastKey() {
    return keys.last();
  }

  @Override
  public @Nullable Entry<K, V> lastEntry() {
    return isEmpty() ? null : snapshot(lastKey());
  }

  @Override
  public @Nullable Entry<K, V> pollLastEntry() {
    return isEmpty() ? null : new SimpleImmutableEntry<>(lastKey(), whole.remove(lastKey()));
  }

  @Override
  public Set<K> keySet() {
    return keys;
  }

  @Override
  public NavigableSet<K> navigableKeySet() {
    return keys;
  }

  @Override
  public NavigableSet<K> descendingKeySet() {
    return keys.descendingSet();
  }

  @Override
  public NavigableMap<K, V> descendingMap() {
    return new SortedMapRange<>(whole, keys.descendingSet());
  }

  @Override
  public NavigableMap<K, V> headMap(K to, boolean isInclusive) {
    return new SortedMapRange<>(whole, keys.headSet(to, isInclusive));
  }

  @Override
  public SortedMap<K, V> headMap(K to) {
    return headMap(to, false);
  }

  @Override
  public NavigableMap<K, V> tailMap(K from, boolean isInclusive) {
    return new SortedMapRange<>(whole, keys.tailSet(from, isInclusive));
  }

  @Override
  public SortedMap<K, V> tailMap(K from) {
    return tailMap(from, true);
  }

  @Override
  public NavigableMap<K, V> subMap(K from, boolean hasFrom, K to, boolean hasTo) {
    return new SortedMapRange<>(whole, keys.subSet(from, hasFrom, to, hasTo));
  }

  @Override
  public SortedMap<K, V> subMap(K from, K to) {
    return subMap(from, true, to, false);
  }

  private @Nullable Entry<K, V> snapshot(@Nullable K key) {
    return key == null ? null : new SimpleImmutableEntry<>(key, whole.get(key));
  }

  private final class Entries implements Iterator<Entry<K, V>> {
    private final Iterator<K> each = keys.iterator();

    @Override
    public boolean hasNext() {
      return each.hasNext();
    }

    @Override
    @SuppressWarnings("serial")
    public Entry<K, V> next() {
      K key = each.next();
      return new SimpleEntry<>(key, whole.get(key)) {
        @Override
        public V setValue(V value) {
          whole.put(key, value);
          return super.setValue(value);
        }
      };
    }

    @Override
    public void remove() {
      each.remove();
    }
  }
}
