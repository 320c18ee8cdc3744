package io.github.movewright.logic;

import io.github.movewright.game.Dice;
import io.github.movewright.logic.internal.Adjacency;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Spots divided into regions that each form one piece: a board for a puzzle whose clues are a
 * shape. Pass {@link #changedAt} to {@link LogicGenerator#withChange}. It is immutable.
 *
 * @param <S> a spot
 */
public final class RegionMap<S> {
  private final Numbering<S> spots;
  private final int[][] neighbours;
  private final int[] regionOf;
  private final int count;

  private RegionMap(Numbering<S> spots, int[][] neighbours, int[] regionOf, int count) {
    this.spots = spots;
    this.neighbours = neighbours;
    this.regionOf = regionOf;
    this.count = count;
  }

  /**
   * Grows so many regions from spots that are picked by chance. Two spots touch if {@code adjacent}
   * says so in either order.
   *
   * @throws IllegalArgumentException if the count is not from 1 to the number of spots, or the
   *     spots do not form one piece
   */
  public static <S> RegionMap<S> random(
      List<? extends S> spots, int count, BiPredicate<? super S, ? super S> adjacent, Dice dice) {
    Numbering<S> all = new Numbering<>("spot", spots);
    if (count < 1 || count > all.size()) {
      throw new IllegalArgumentException(all.size() + " spots cannot make " + count + " regions");
    }
    Adjacency touch = (a, b) -> adjacent.test(all.get(a), all.get(b));
    int[][] neighbours = touch.neighbours(all.size());
    if (reach(neighbours, new int[all.size()], 0) < all.size()) {
      throw new IllegalArgumentException("the spots do not form one piece");
    }
    int[] regionOf = new int[all.size()];
    Arrays.fill(regionOf, -1);
    List<Integer> order = dice.shuffled(IntStream.range(0, all.size()).boxed().toList());
    List<Integer> growing = new ArrayList<>(order.subList(0, count));
    for (int region = 0; region < count; region++) {
      regionOf[growing.get(region)] = region;
    }
    while (!growing.isEmpty()) {
      int pick = dice.below(growing.size());
      int from = growing.get(pick);
      int[] free = Arrays.stream(neighbours[from]).filter(spot -> regionOf[spot] < 0).toArray();
      if (free.length == 0) {
        growing.remove(pick);
      } else {
        int to = free[dice.below(free.length)];
        regionOf[to] = regionOf[from];
        growing.add(to);
      }
    }
    return new RegionMap<>(all, neighbours, regionOf, count);
  }

  /** Returns the spots of each region, in their order. */
  public List<List<S>> regions() {
    List<List<S>> regions = new ArrayList<>();
    for (int region = 0; region < count; region++) {
      regions.add(new ArrayList<>());
    }
    for (int spot = 0; spot < regionOf.length; spot++) {
      regions.get(regionOf[spot]).add(spots.get(spot));
    }
    regions.replaceAll(List::copyOf);
    return List.copyOf(regions);
  }

  /** Returns the place of a spot's region in {@link #regions}. */
  public int regionOf(S spot) {
    return regionOf[spots.of(spot)];
  }

  /**
   * Returns these regions with a spot moved into one that it touches. If it touches none, or its
   * own would vanish or fall apart, they are returned as they are.
   */
  public RegionMap<S> changedAt(S spot, Dice dice) {
    int at = spots.of(spot);
    int own = regionOf[at];
    int[] others = Arrays.stream(neighbours[at]).filter(s -> regionOf[s] != own).toArray();
    int[] fellows = Arrays.stream(neighbours[at]).filter(s -> regionOf[s] == own).toArray();
    if (others.length == 0 || fellows.length == 0) {
      return this;
    }
    int[] changed = regionOf.clone();
    changed[at] = regionOf[others[dice.below(others.length)]];
    long left = Arrays.stream(changed).filter(region -> region == own).count();
    return reach(neighbours, changed, fellows[0]) == left
        ? new RegionMap<>(spots, neighbours, changed, count)
        : this;
  }

  /** Counts the spots that can be reached from one without leaving its region. */
  private static int reach(int[][] neighbours, int[] regionOf, int start) {
    boolean[] seen = new boolean[regionOf.length];
    int[] queue = new int[regionOf.length];
    int size = 0;
    queue[size++] = start;
    seen[start] = true;
    for (int head = 0; head < size; head++) {
      for (int next : neighbours[queue[head]]) {
        if (!seen[next] && regionOf[next] == regionOf[start]) {
          seen[next] = true;
          queue[size++] = next;
        }
      }
    }
    return size;
  }

  @Override
  @SuppressWarnings("exports")
  public boolean equals(@Nullable Object other) {
    return other instanceof RegionMap<?> map
        && Arrays.equals(regionOf, map.regionOf)
        && spots.all.equals(map.spots.all);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(regionOf);
  }

  @Override
  public String toString() {
    return regions().toString();
  }
}
