package io.github.movewright.web.internal.jdk;

import static java.util.Objects.requireNonNull;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.SortedMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Methods of maps. */
@SuppressWarnings("JdkObsolete")
public final class MapMethods {
  private MapMethods() {}

  /** TeaVM's divides by zero when an empty copy is asked for a key. */
  @Supplies(Map.class)
  public static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> map) {
    Map<K, V> copy = new LinkedHashMap<>();
    map.forEach((key, value) -> copy.put(requireNonNull(key), requireNonNull(value)));
    return Collections.unmodifiableMap(copy);
  }

  /** TeaVM's divides by zero when an empty map is asked for a key. */
  @Supplies(Map.class)
  public static <K, V> Map<K, V> ofEntries(Map.Entry<? extends K, ? extends V>[] entries) {
    return entries.length == 0 ? Map.of() : Map.ofEntries(entries);
  }

  /** TeaVM lacks it. */
  @Supplies(Collections.class)
  public static <K, V> SortedMap<K, V> unmodifiableSortedMap(SortedMap<K, V> map) {
    return new UnmodifiableSortedMap<>(map);
  }

  /** TeaVM's keeps a null, or a key whose value was null. */
  @Supplies({Map.class, ConcurrentHashMap.class})
  public static <K, V> @Nullable V compute(
      Map<K, V> map, K key, BiFunction<? super K, ? super V, ? extends V> change) {
    V value = change.apply(key, map.get(key));
    if (value == null) {
      map.remove(key);
    } else {
      map.put(key, value);
    }
    return value;
  }

  /** TeaVM's keeps a null. */
  @Supplies(ConcurrentHashMap.class)
  public static <K, V> @Nullable V computeIfPresent(
      Map<K, V> map, K key, BiFunction<? super K, ? super V, ? extends V> change) {
    return map.containsKey(key) ? compute(map, key, change) : null;
  }

  /** TeaVM's keeps a null. */
  @Supplies(ConcurrentHashMap.class)
  public static <K, V> @Nullable V computeIfAbsent(
      Map<K, V> map, K key, Function<? super K, ? extends V> make) {
    V value = map.get(key);
    return value != null ? value : compute(map, key, (same, none) -> make.apply(key));
  }

  /** TeaVM's does not remove the key for a null. */
  @Supplies(ConcurrentHashMap.class)
  public static <K, V> @Nullable V merge(
      Map<K, V> map, K key, V value, BiFunction<? super V, ? super V, ? extends V> join) {
    return compute(map, key, (same, old) -> old == null ? value : join.apply(old, value));
  }

  /** TeaVM's counts a miss as an access. */
  @Supplies(LinkedHashMap.class)
  public static boolean remove(Map<?, ?> map, Object key, Object value) {
    return holds(map, key, value) && map.keySet().remove(key);
  }

  /** TeaVM's counts a miss as an access. */
  @Supplies(LinkedHashMap.class)
  public static <K, V> boolean replace(Map<K, V> map, K key, V old, V value) {
    boolean isThere = holds(map, key, old);
    if (isThere) {
      map.put(key, value);
    }
    return isThere;
  }

  private static boolean holds(Map<?, ?> map, Object key, Object value) {
    return map.entrySet().contains(new AbstractMap.SimpleEntry<>(key, value));
  }
}
