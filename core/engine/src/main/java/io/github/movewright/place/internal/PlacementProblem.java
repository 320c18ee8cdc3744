package io.github.movewright.place.internal;

import static java.util.Objects.requireNonNull;

import io.github.movewright.game.internal.RuleFaults;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Predicate;

/**
 * What the builder collected. The searches know spots and kinds only by number; a kind is all the
 * items that are equal, if there is at least one.
 */
public final class PlacementProblem<I, S> {
  public static final int NONE_TO_PLACE = -1;

  public final List<S> spots;
  public final List<I> kinds = new ArrayList<>();
  public final int[] counts;
  final List<Where<I, S>> wheres;
  final List<Pair<I, S>> pairs;
  final List<Quota<I, S>> quotas;
  private final Map<I, Integer> kindOfItem = new HashMap<>();

  /** Numbers the items in the order of the map, which gives their counts. */
  public PlacementProblem(
      List<S> spots,
      Map<I, Integer> items,
      List<Where<I, S>> wheres,
      List<Pair<I, S>> pairs,
      List<Quota<I, S>> quotas) {
    this.spots = spots;
    this.wheres = List.copyOf(wheres);
    this.pairs = List.copyOf(pairs);
    this.quotas = List.copyOf(quotas);
    items.forEach(
        (item, count) -> {
          kindOfItem.put(item, count > 0 ? kinds.size() : NONE_TO_PLACE);
          if (count > 0) {
            kinds.add(item);
          }
        });
    counts = new int[kinds.size()];
    for (int kind = 0; kind < counts.length; kind++) {
      counts[kind] = items.getOrDefault(kinds.get(kind), 0);
    }
  }

  /** Returns this problem with each family of kinds as so many of its first. */
  PlacementProblem<I, S> merged(List<List<Integer>> families) {
    Map<I, Integer> items = new LinkedHashMap<>();
    for (List<Integer> family : families) {
      items.put(kinds.get(family.get(0)), family.stream().mapToInt(kind -> counts[kind]).sum());
    }
    return new PlacementProblem<>(spots, items, wheres, pairs, quotas);
  }

  /** Returns an item's kind, or {@link #NONE_TO_PLACE} if its count is 0. */
  public int kindOf(I item) {
    Integer kind = kindOfItem.get(item);
    if (kind == null) {
      throw new IllegalArgumentException("the item " + item + " was never added to the placer");
    }
    return kind;
  }

  /**
   * A where rule. Unless it sees the item, it gives the same answers for all the items it is for.
   */
  public record Where<I, S>(
      String name,
      Predicate<? super I> items,
      BiPredicate<? super I, ? super S> rule,
      boolean seesItem) {
    /** Refuses nulls. */
    public Where {
      requireNonNull(name, "name");
      requireNonNull(items, "items");
      requireNonNull(rule, "rule");
    }

    boolean allows(I item, S spot) {
      try {
        return rule.test(item, spot);
      } catch (RuntimeException thrown) {
        throw RuleFaults.of(name, item + " on " + spot, thrown);
      }
    }
  }

  /** A counting rule: how many of some items stand on some spots. */
  public record Quota<I, S>(
      String name, int least, int most, Predicate<? super I> items, Predicate<? super S> spots) {
    /** Refuses nulls and negative bounds. */
    public Quota {
      requireNonNull(name, "name");
      requireNonNull(items, "items");
      requireNonNull(spots, "spots");
      if (least < 0 || most < 0) {
        throw new IllegalArgumentException(
            "the count of \"" + name + "\" is negative: " + Math.min(least, most));
      }
    }
  }

  /** Either form of a pair rule, as the searches ask it. */
  public interface PairTest<I, S> {
    /** Returns whether an item may be on a spot while the other item is on the other spot. */
    boolean allows(I item, S spot, I other, S otherSpot);
  }

  /** A pair rule, for one of the items with one of the others. */
  public record Pair<I, S>(
      String name,
      Predicate<? super I> items,
      Predicate<? super I> others,
      PairTest<I, S> rule,
      boolean seesItems) {
    /** Refuses nulls. */
    public Pair {
      requireNonNull(name, "name");
      requireNonNull(items, "items");
      requireNonNull(others, "others");
      requireNonNull(rule, "rule");
    }

    boolean allows(I item, S spot, I other, S otherSpot) {
      try {
        return rule.allows(item, spot, other, otherSpot);
      } catch (RuntimeException thrown) {
        String question = item + " on " + spot + " and " + other + " on " + otherSpot;
        throw RuleFaults.of(name, question, thrown);
      }
    }
  }
}
