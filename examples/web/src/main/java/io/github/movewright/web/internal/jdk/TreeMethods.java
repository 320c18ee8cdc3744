package io.github.movewright.web.internal.jdk;

import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Methods of {@code TreeSet} and {@code TreeMap}. {@link SortedRange} tells of the views' faults.
 */
@SuppressWarnings({"JdkObsolete", "NonApiType"})
public final class TreeMethods {
  private TreeMethods() {}

  /** TeaVM's counts a new value as a change of the keys, which ends a loop over them. */
  @Supplies(TreeMap.class)
  public static <K, V> V put(TreeMap<K, V> map, K key, V value) {
    // TeaVM's own views hand out the entries that are in the tree.
    return map.containsKey(key)
        ? map.tailMap(key, true).entrySet().iterator().next().setValue(value)
        : map.put(key, value);
  }

  /** TeaVM's shares the views of the keys and values with the original. */
  @Supplies(TreeMap.class)
  public static Object clone(TreeMap<?, ?> map) {
    return new TreeMap<>(map);
  }

  /** Returns a view. */
  @Supplies(TreeSet.class)
  public static <E> NavigableSet<E> descendingSet(TreeSet<E> set) {
    return new SortedRange<>(set).descendingSet();
  }

  /** Returns a view. */
  @Supplies(TreeSet.class)
  public static <E> NavigableSet<E> headSet(TreeSet<E> set, E to, boolean isInclusive) {
    return new SortedRange<>(set).headSet(to, isInclusive);
  }

  /** Returns a view. */
  @Supplies(TreeSet.class)
  public static <E> SortedSet<E> headSet(TreeSet<E> set, E to) {
    return new SortedRange<>(set).headSet(to);
  }

  /** Returns a view. */
  @Supplies(TreeSet.class)
  public static <E> NavigableSet<E> tailSet(TreeSet<E> set, E from, boolean isInclusive) {
    return new SortedRange<>(set).tailSet(from, isInclusive);
  }

  /** Returns a view. */
  @Supplies(TreeSet.class)
  public static <E> SortedSet<E> tailSet(TreeSet<E> set, E from) {
    return new SortedRange<>(set).tailSet(from);
  }

  /** Returns a view. */
  @Supplies(TreeSet.class)
  public static <E> NavigableSet<E> subSet(
      TreeSet<E> set, E from, boolean hasFrom, E to, boolean hasTo) {
    return new SortedRange<>(set).subSet(from, hasFrom, to, hasTo);
  }

  /** Returns a view. */
  @Supplies(TreeSet.class)
  public static <E> SortedSet<E> subSet(TreeSet<E> set, E from, E to) {
    return new SortedRange<>(set).subSet(from, to);
  }

  /** Returns a view. */
  @Supplies(TreeMap.class)
  public static <K, V> NavigableMap<K, V> descendingMap(TreeMap<K, V> map) {
    return new SortedMapRange<>(map).descendingMap();
  }

  /** Returns a view. */
  @Supplies(TreeMap.class)
  public static <K, V> NavigableMap<K, V> headMap(TreeMap<K, V> map, K to, boolean isInclusive) {
    return new SortedMapRange<>(map).headMap(to, isInclusive);
  }

  /** Returns a view. */
  @Supplies(TreeMap.class)
  public static <K, V> NavigableMap<K, V> tailMap(TreeMap<K, V> map, K from, boolean isInclusive) {
    return new SortedMapRange<>(map).tailMap(from, isInclusive);
  }

  /** Returns a view. */
  @Supplies(TreeMap.class)
  public static <K, V> NavigableMap<K, V> subMap(
      TreeMap<K, V> map, K from, boolean hasFrom, K to, boolean hasTo) {
    return new SortedMapRange<>(map).subMap(from, hasFrom, to, hasTo);
  }
}
