package io.github.movewright.place;

import static java.util.Objects.requireNonNull;

import io.github.movewright.game.RuleException;
import io.github.movewright.internal.LazyStream;
import io.github.movewright.place.internal.Assignment;
import io.github.movewright.place.internal.PlacementProblem;
import io.github.movewright.place.internal.PlacementSearch;
import io.github.movewright.place.internal.WholeRule;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import io.github.movewright.search.SearchStoppedException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Puts items on spots, at most one a spot, so that every rule holds.
 *
 * <pre>{@code
 * Placer<String, Integer> bench = Placer.<String, Integer>builder(List.of(1, 2, 3, 4))
 *     .add("cat", 2)
 *     .add("dog", 1)
 *     .where("the dog sits at an end", "dog"::equals, seat -> seat == 1 || seat == 4)
 *     .pair("no cat is beside it", "cat"::equals, "dog"::equals, (p, q) -> Math.abs(p - q) > 1)
 *     .build();
 * bench.count().orElseThrow(); // 2
 * }</pre>
 *
 * <p>Equal items are interchangeable: swapping two makes no new placement. A placer is immutable
 * and safe to share between threads. Every search asks its rules afresh, in any order. What one
 * throws comes out as a {@link RuleException}. So does a where or pair rule that changes its answer
 * to one of the few questions that a search repeats at its end.
 *
 * @param <I> an item
 * @param <S> a spot
 */
public final class Placer<I, S> {
  private final PlacementProblem<I, S> problem;
  private final PlacementSearch search;

  private Placer(PlacementProblem<I, S> problem, List<WholeRule> wholeRules, Limits limits) {
    this.problem = problem;
    this.search = new PlacementSearch(problem, wholeRules, limits);
  }

  /**
   * Starts a placer for these spots.
   *
   * @throws IllegalArgumentException if a spot is listed twice
   */
  public static <I, S> Builder<I, S> builder(List<? extends S> spots) {
    return new Builder<>(spots);
  }

  /**
   * Returns a placer whose searches stop at these limits, which cover setting up too. A state is
   * one partial placement, or about 64 calls of the rules; on a large problem a partial placement
   * counts as several. Depth is the number of items placed.
   *
   * <p>Whatever the limits, a search holds at most 256 MB, besides a few words for each spot and
   * item and two flags for each distinct item and pair rule, and briefly 32 MB more while a table
   * grows. Of that, 64 MB remember results and 32 MB the pair rules' answers, and both forget when
   * they are full. The rest takes 9 bytes for each distinct item on each spot that it may use, and
   * a search that needs more is stopped. Where there is plenty of room, {@link #first} and {@link
   * #random} take at most a bit for each.
   */
  public Placer<I, S> within(Limits limits) {
    return new Placer<>(problem, search.wholeRules(), requireNonNull(limits, "limits"));
  }

  /**
   * Finds a placement by the quickest means. It is the same one every time, but need not be the one
   * that {@link #all} starts with.
   */
  public Answer<Placement<I, S>> first() {
    return search.first().map(this::placement);
  }

  /**
   * Finds a placement that is spread at random, the same one for the same seed. The draw is not
   * uniform: some placements are likelier than others.
   */
  public Answer<Placement<I, S>> random(long seed) {
    return search.random(seed).map(this::placement);
  }

  /**
   * Returns every placement, once, each found only when it is asked for. The limits cover the whole
   * stream; at one, it throws a {@link SearchStoppedException}. Once it has handed out 4 MB of
   * placements it assumes that they are being collected, and stops before the heap is full.
   */
  public Stream<Placement<I, S>> all() {
    return LazyStream.of(this::eachPlacement);
  }

  /**
   * Counts the placements, mostly without visiting them unless there is a {@linkplain Builder#whole
   * whole rule}. A count of none is found, as 0.
   *
   * <p>It goes from one end of the problem to the other, at a cost that grows exponentially with
   * the width. Up to 2,048 pairs of a distinct item and a spot it finds the best direction by
   * itself. Past that it takes one item after another, and follows the order of the spots.
   */
  public Answer<BigInteger> count() {
    return search.count();
  }

  private Supplier<Optional<Placement<I, S>>> eachPlacement() {
    Supplier<Optional<Assignment>> each = search.each();
    return () -> each.get().map(this::placement);
  }

  private Placement<I, S> placement(Assignment assignment) {
    return new Placement<>(problem, assignment);
  }

  /**
   * Collects the items and the rules. A where rule and a pair rule each have two forms: one sees
   * items and spots together, and one picks the items first and then sees only spots, as {@link
   * CellRules} do.
   *
   * @param <I> an item
   * @param <S> a spot
   */
  public static final class Builder<I, S> {
    private final List<S> spots;
    private final Map<I, Integer> counts = new LinkedHashMap<>();
    private final List<PlacementProblem.Where<I, S>> wheres = new ArrayList<>();
    private final List<PlacementProblem.Pair<I, S>> pairs = new ArrayList<>();
    private final List<PlacementProblem.Quota<I, S>> quotas = new ArrayList<>();
    private final List<Whole<I, S>> wholes = new ArrayList<>();

    private Builder(List<? extends S> spots) {
      this.spots = List.copyOf(spots);
      Set<S> seen = new HashSet<>(2 * spots.size());
      for (S spot : this.spots) {
        if (!seen.add(spot)) {
          throw new IllegalArgumentException("the spot " + spot + " is listed twice");
        }
      }
    }

    /**
     * Adds so many of an item, on top of any equal ones added before.
     *
     * @throws IllegalArgumentException if the count is negative, or the sum is too large for an int
     */
    public Builder<I, S> add(I item, int count) {
      long sum = (long) counts.getOrDefault(requireNonNull(item, "item"), 0) + count;
      if (count < 0) {
        throw new IllegalArgumentException("the count of " + item + " is negative: " + count);
      }
      if (sum > Integer.MAX_VALUE) {
        throw new IllegalArgumentException("the count of " + item + " is too large: " + sum);
      }
      counts.put(item, (int) sum);
      return this;
    }

    /** Adds a rule that says whether an item may stand on a spot. */
    public Builder<I, S> where(String name, BiPredicate<? super I, ? super S> rule) {
      wheres.add(new PlacementProblem.Where<>(name, item -> true, rule, true));
      return this;
    }

    /** Adds a rule that keeps some items to some spots, and leaves other items free. */
    public Builder<I, S> where(String name, Predicate<? super I> items, Predicate<? super S> rule) {
      requireNonNull(rule, "rule");
      wheres.add(new PlacementProblem.Where<>(name, items, (item, spot) -> rule.test(spot), false));
      return this;
    }

    /**
     * Adds a rule that every two items must keep, in both orders. Like the other form, it is asked
     * only about different spots that the where rules allow.
     */
    public Builder<I, S> pair(String name, PairRule<? super I, ? super S> rule) {
      requireNonNull(rule, "rule");
      pairs.add(
          new PlacementProblem.Pair<I, S>(name, item -> true, item -> true, rule::allows, true));
      return this;
    }

    /**
     * Adds a rule for the spot of each of some items and the spot of each of some others, in that
     * order. An item may be among both; it is never paired with itself. If every pair rule has this
     * form, items that the rules treat alike are not tried in every order.
     */
    public Builder<I, S> pair(
        String name,
        Predicate<? super I> items,
        Predicate<? super I> others,
        BiPredicate<? super S, ? super S> rule) {
      requireNonNull(rule, "rule");
      PlacementProblem.PairTest<I, S> onSpots =
          (item, spot, other, otherSpot) -> rule.test(spot, otherSpot);
      pairs.add(new PlacementProblem.Pair<>(name, items, others, onSpots, false));
      return this;
    }

    /**
     * Adds a rule that at least so many of some items stand on some spots.
     *
     * @throws IllegalArgumentException if the count is negative
     */
    public Builder<I, S> atLeast(
        String name, int count, Predicate<? super I> items, Predicate<? super S> spots) {
      quotas.add(new PlacementProblem.Quota<>(name, count, Integer.MAX_VALUE, items, spots));
      return this;
    }

    /**
     * Adds a rule that at most so many of some items stand on some spots.
     *
     * @throws IllegalArgumentException if the count is negative
     */
    public Builder<I, S> atMost(
        String name, int count, Predicate<? super I> items, Predicate<? super S> spots) {
      quotas.add(new PlacementProblem.Quota<>(name, 0, count, items, spots));
      return this;
    }

    /**
     * Adds a rule that sees a finished placement, one that keeps the rules of every other kind. It
     * can say anything, but cannot steer the search: placements are tried until one passes, and
     * unequal items are told apart even if the other rules treat them alike. So say with the other
     * rules what they can say.
     */
    public Builder<I, S> whole(String name, Predicate<? super Placement<I, S>> rule) {
      wholes.add(new Whole<>(requireNonNull(name, "name"), requireNonNull(rule, "rule")));
      return this;
    }

    /** Returns a placer with no limits. No rule is asked until it searches. */
    public Placer<I, S> build() {
      PlacementProblem<I, S> problem = new PlacementProblem<>(spots, counts, wheres, pairs, quotas);
      List<WholeRule> wholeRules = new ArrayList<>();
      wholes.forEach(whole -> wholeRules.add(whole.on(problem)));
      return new Placer<>(problem, wholeRules, Limits.none());
    }
  }

  private record Whole<I, S>(String name, Predicate<? super Placement<I, S>> rule) {
    WholeRule on(PlacementProblem<I, S> problem) {
      return new WholeRule(
          name,
          assignment -> {
            Placement<I, S> placement = new Placement<>(problem, assignment);
            return RuleException.call(name, () -> placement, () -> rule.test(placement));
          });
    }
  }
}
