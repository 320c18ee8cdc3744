package io.github.movewright.logic;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Values on spots, as an immutable map in the order of the spots. It reads the engine's array,
 * since copying that into a hash map can take as long as solving the puzzle did.
 */
final class Filling<S, V> extends AbstractMap<S, V> {
  private final Numbering<S> spots;
  private final Numbering<V> values;
  private final int[] filled;
  private volatile @Nullable Set<Entry<S, V>> entries;

  Filling(Numbering<S> spots, Numbering<V> values, int[] filled) {
    this.spots = spots;
    this.values = values;
    this.filled = filled;
  }

  @Override
  public @Nullable V get(@Nullable Object spot) {
    int at = spot == null ? -1 : spots.find(spot);
    return at < 0 || filled[at] < 0 ? null : values.get(filled[at]);
  }

  @Override
  public boolean containsKey(@Nullable Object spot) {
    return get(spot) != null;
  }

  @Override
  public Set<Entry<S, V>> entrySet() {
    Set<Entry<S, V>> listed = entries;
    if (listed == null) {
      Map<S, V> copy = new LinkedHashMap<>(2 * filled.length);
      for (int spot = 0; spot < filled.length; spot++) {
        if (filled[spot] >= 0) {
          copy.put(spots.get(spot), values.get(filled[spot]));
        }
      }
      listed = Collections.unmodifiableMap(copy).entrySet();
      entries = listed;
    }
    return listed;
  }
}
