package io.github.movewright.search.internal.solve;

import io.github.movewright.internal.values.DeepValues;
import io.github.movewright.internal.values.ValueMap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Unequal states with equal keys that wait for a test. They are grouped by the parts in which they
 * differ, and the sorts take turns, so that a thousand mirror images do not crowd out the one state
 * that holds a door's key.
 */
final class Twins<S> {
  // A part that takes ever new values, such as a count of moves, makes endlessly many twins.
  private static final int MOST_VALUES_TOLD_APART = 8;
  private static final int MOST_OF_A_SORT_FOR_A_KEY = 4;
  private static final int SAME = -1;
  private static final int ONE_OF_MANY = -2;

  private final Queue<Waiting<S>> waiting = new PriorityQueue<>();
  private final ValueMap<S, Boolean> seen = new ValueMap<>();
  private final Map<List<Integer>, Sort> sorts = new HashMap<>();
  private final List<List<@Nullable Object>> valuesOfParts = new ArrayList<>();

  /** A state that the search kept for a key, and another that it would take for the same. */
  record Pair<S>(Object key, S kept, S twin) {}

  /** How many pairs have differed in the same parts, in all and for each key. */
  private static final class Sort {
    final ValueMap<Object, int[]> ofKey = new ValueMap<>();
    int pairs;
  }

  private record Waiting<S>(Pair<S> pair, int repeats, int turn) implements Comparable<Waiting<S>> {
    @Override
    public int compareTo(Waiting<S> other) {
      return repeats != other.repeats ? repeats - other.repeats : turn - other.turn;
    }
  }

  /** Queues a pair, unless it or enough like it have been queued. */
  void add(Pair<S> pair) {
    if (seen.put(pair.twin, true) == null) {
      Sort sort = sorts.computeIfAbsent(sortOf(pair), parts -> new Sort());
      int repeats = ++sort.ofKey.computeIfAbsent(pair.key, key -> new int[1])[0];
      if (repeats <= MOST_OF_A_SORT_FOR_A_KEY) {
        waiting.add(new Waiting<>(pair, repeats, sort.pairs++));
      }
    }
  }

  /** Takes the pair that is least like those before it, or null if none is left. */
  @Nullable Pair<S> next() {
    return waiting.isEmpty() ? null : waiting.remove().pair;
  }

  /** Returns what the twin has in place of the kept state's components, as far as that is rare. */
  private List<Integer> sortOf(Pair<S> pair) {
    List<Integer> sort = new ArrayList<>();
    Iterator<?> kept = componentsOf(pair.kept);
    Iterator<?> twin = componentsOf(pair.twin);
    while (kept.hasNext() && twin.hasNext()) {
      if (valuesOfParts.size() == sort.size()) {
        valuesOfParts.add(new ArrayList<>());
      }
      Object part = twin.next();
      sort.add(Objects.deepEquals(kept.next(), part) ? SAME : numberOf(part, sort.size()));
    }
    return sort;
  }

  private int numberOf(@Nullable Object part, int index) {
    List<@Nullable Object> values = valuesOfParts.get(index);
    if (values.size() > MOST_VALUES_TOLD_APART) {
      return ONE_OF_MANY;
    }
    if (!values.contains(part)) {
      values.add(part);
    }
    return values.indexOf(part);
  }

  private static Iterator<?> componentsOf(Object state) {
    return (state instanceof Record ? DeepValues.partsOf(state) : List.of(state)).iterator();
  }
}
