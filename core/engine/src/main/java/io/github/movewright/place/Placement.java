package io.github.movewright.place;

import io.github.movewright.place.internal.Assignment;
import io.github.movewright.place.internal.BitWords;
import io.github.movewright.place.internal.PlacementProblem;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Where every item stands. It is immutable, and equal to any placement with equal items on equal
 * spots.
 *
 * @param <I> an item
 * @param <S> a spot
 */
public final class Placement<I, S> {
  private final PlacementProblem<I, S> problem;
  private final int[][] spotsByKind;

  Placement(PlacementProblem<I, S> problem, Assignment assignment) {
    this.problem = problem;
    this.spotsByKind = assignment.spotsByKind(problem.counts);
  }

  /**
   * Returns the spots of an item and its equals, in the order of the placer's spots.
   *
   * @throws IllegalArgumentException if the item was never added to the placer
   */
  public List<S> spotsOf(I item) {
    int kind = problem.kindOf(item);
    return kind == PlacementProblem.NONE_TO_PLACE
        ? List.of()
        : Arrays.stream(spotsByKind[kind]).mapToObj(problem.spots::get).toList();
  }

  /** Returns a new, immutable map from each taken spot to its item, in the order of the spots. */
  public Map<S, I> asMap() {
    Map<Integer, I> inOrder = new TreeMap<>();
    for (int kind = 0; kind < spotsByKind.length; kind++) {
      for (int spot : spotsByKind[kind]) {
        inOrder.put(spot, problem.kinds.get(kind));
      }
    }
    Map<S, I> items = new LinkedHashMap<>();
    inOrder.forEach((spot, item) -> items.put(problem.spots.get(spot), item));
    return Collections.unmodifiableMap(items);
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof Placement<?, ?> that && asMap().equals(that.asMap());
  }

  // A map's own hash is a plain sum, which is the same for all placements of queens.
  @Override
  public int hashCode() {
    int hash = 0;
    for (int kind = 0; kind < spotsByKind.length; kind++) {
      long item = (long) problem.kinds.get(kind).hashCode() << 32;
      for (int spot : spotsByKind[kind]) {
        hash += (int) BitWords.mix(item + problem.spots.get(spot).hashCode());
      }
    }
    return hash;
  }

  /** Returns each item with its spots, as in {@code {cat=[3, 4], dog=[1]}}. */
  @Override
  public String toString() {
    Map<I, List<S>> spots = new LinkedHashMap<>();
    problem.kinds.forEach(item -> spots.put(item, spotsOf(item)));
    return spots.toString();
  }
}
