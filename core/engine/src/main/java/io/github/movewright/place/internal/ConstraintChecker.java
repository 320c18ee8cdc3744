package io.github.movewright.place.internal;

import io.github.movewright.game.RuleException;
import io.github.movewright.game.internal.FirstAnswers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Puts one search's questions to the user's rules, by the numbers of kinds and spots. */
final class ConstraintChecker<I, S> {
  private static final int RUN = 64;

  private final PlacementProblem<I, S> problem;
  private final PlacementMeter meter;
  private final boolean[][] isItemOfPair;
  private final boolean[][] isOtherOfPair;
  private final int[] oneSpot = new int[1];
  private final Map<BitSet, BitSet> spotsUnderRules = new HashMap<>();
  private final List<FirstAnswers<Standing<I, S>>> ofWheres = new ArrayList<>();

  private record Standing<I, S>(I item, S spot) {
    @Override
    public String toString() {
      return item + " on " + spot;
    }
  }

  private record Meeting<I, S>(I item, S spot, I other, S otherSpot) {
    @Override
    public String toString() {
      return item + " on " + spot + " and " + other + " on " + otherSpot;
    }
  }

  ConstraintChecker(PlacementProblem<I, S> problem, PlacementMeter meter) {
    this.problem = problem;
    this.meter = meter;
    for (PlacementProblem.Where<I, S> where : problem.wheres) {
      ofWheres.add(meter.watch(where.name(), it -> where.allows(it.item, it.spot)));
    }
    isItemOfPair = new boolean[problem.counts.length][problem.pairs.size()];
    isOtherOfPair = new boolean[problem.counts.length][problem.pairs.size()];
    for (int kind = 0; kind < problem.counts.length; kind++) {
      meter.proceed();
      for (int rule = 0; rule < problem.pairs.size(); rule++) {
        PlacementProblem.Pair<I, S> pair = problem.pairs.get(rule);
        isItemOfPair[kind][rule] = isFor(pair.name(), pair.items(), kind);
        isOtherOfPair[kind][rule] = isFor(pair.name(), pair.others(), kind);
      }
    }
  }

  PlacementProblem<I, S> problem() {
    return problem;
  }

  /** Returns the spots that the where rules leave to a kind. Kinds may share the set. */
  BitSet spotsFor(int kind) {
    BitSet rules = new BitSet();
    boolean seesItem = false;
    for (int rule = 0; rule < problem.wheres.size(); rule++) {
      PlacementProblem.Where<I, S> where = problem.wheres.get(rule);
      if (isFor(where.name(), where.items(), kind)) {
        rules.set(rule);
        seesItem |= where.seesItem();
      }
    }
    return seesItem
        ? spotsUnder(rules, kind)
        : spotsUnderRules.computeIfAbsent(rules, same -> spotsUnder(rules, kind));
  }

  /**
   * Puts two questions to each pair rule, about far spots and near ones, to be repeated at the end.
   * Noting the search's own questions would slow its innermost loop.
   *
   * @param allowed the spots of each kind
   */
  void samplePairRules(BitSet[] allowed) {
    for (int rule = 0; rule < problem.pairs.size(); rule++) {
      samplePairRule(rule, allowed);
    }
  }

  private void samplePairRule(int rule, BitSet[] allowed) {
    for (int kind = 0; kind < allowed.length; kind++) {
      if (!isItemOfPair[kind][rule] || allowed[kind].isEmpty()) {
        continue;
      }
      for (int other = 0; other < allowed.length; other++) {
        if (isOtherOfPair[other][rule] && (kind != other || problem.counts[kind] > 1)) {
          int spot = allowed[kind].nextSetBit(0);
          BitSet there = allowed[other];
          sample(rule, kind, spot, other, there.length() - 1, there.nextSetBit(spot + 1));
          return;
        }
      }
      if (!isOtherOfPair[kind][rule]) {
        return; // No kind is on the rule's other side.
      }
    }
  }

  private void sample(int rule, int kind, int spot, int other, int... otherSpots) {
    PlacementProblem.Pair<I, S> pair = problem.pairs.get(rule);
    FirstAnswers<Meeting<I, S>> first =
        meter.watch(pair.name(), it -> pair.allows(it.item, it.spot, it.other, it.otherSpot));
    for (int there : otherSpots) {
      if (there >= 0 && there != spot) {
        first.ask(
            new Meeting<>(
                problem.kinds.get(kind),
                problem.spots.get(spot),
                problem.kinds.get(other),
                problem.spots.get(there)));
      }
    }
  }

  /** Returns the names of the where rules that take spots from a kind, in quotes. */
  List<String> rulesAgainst(int kind) {
    long[] spots = BitWords.full(problem.spots.size());
    return problem.wheres.stream()
        .filter(where -> isFor(where.name(), where.items(), kind) && narrow(spots, where, kind))
        .map(where -> '"' + where.name() + '"')
        .toList();
  }

  /** Returns the kinds that a counting rule is for. */
  BitSet kindsOfQuota(int rule) {
    PlacementProblem.Quota<I, S> quota = problem.quotas.get(rule);
    BitSet kinds = new BitSet();
    for (int kind = 0; kind < problem.counts.length; kind++) {
      meter.ask(1);
      kinds.set(kind, isFor(quota.name(), quota.items(), kind));
    }
    return kinds;
  }

  /** Returns the spots on which a counting rule counts, in order. */
  int[] spotsOfQuota(int rule) {
    PlacementProblem.Quota<I, S> quota = problem.quotas.get(rule);
    return IntStream.range(0, problem.spots.size())
        .filter(
            index -> {
              meter.ask(1);
              S spot = problem.spots.get(index);
              return RuleException.call(quota.name(), () -> spot, () -> quota.spots().test(spot));
            })
        .toArray();
  }

  /** Returns on which sides of which pair rules a kind stands. */
  BitSet rolesOf(int kind) {
    BitSet roles = new BitSet();
    for (int rule = 0; rule < problem.pairs.size(); rule++) {
      roles.set(2 * rule, isItemOfPair[kind][rule]);
      roles.set(2 * rule + 1, isOtherOfPair[kind][rule]);
    }
    return roles;
  }

  /** Returns whether any pair rule is for two kinds. */
  boolean relates(int kind, int other) {
    for (int rule = 0; rule < problem.pairs.size(); rule++) {
      if (isFor(rule, kind, other) || isFor(rule, other, kind)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether two items cannot stand so: on one spot, or against a pair rule. */
  boolean clash(int kind, int spot, int other, int otherSpot) {
    oneSpot[0] = otherSpot;
    return spot == otherSpot || clashesWithAny(kind, spot, other, oneSpot, 0, 1);
  }

  /**
   * Returns whether a pair rule keeps an item off a free spot, given items of another kind on a run
   * of spots. The last are asked about first.
   */
  boolean clashesWithAny(int kind, int spot, int other, int[] spots, int from, int to) {
    I item = problem.kinds.get(kind);
    I otherItem = problem.kinds.get(other);
    S here = problem.spots.get(spot);
    meter.ask(1);
    for (int rule = 0; rule < isItemOfPair[kind].length; rule++) {
      PlacementProblem.Pair<I, S> pair = problem.pairs.get(rule);
      boolean forwards = isFor(rule, kind, other);
      boolean backwards = isFor(rule, other, kind);
      // The meter is charged between runs of questions, which keeps the innermost loop small.
      for (int end = to; (forwards || backwards) && end > from; end -= RUN) {
        int start = Math.max(from, end - RUN);
        for (int i = end - 1; i >= start; i--) {
          S there = problem.spots.get(spots[i]);
          if ((forwards && !pair.allows(item, here, otherItem, there))
              || (backwards && !pair.allows(otherItem, there, item, here))) {
            meter.ask(end - i);
            return true;
          }
        }
        meter.ask(end - start);
      }
    }
    return false;
  }

  private boolean isFor(int pair, int kind, int other) {
    return isItemOfPair[kind][pair] && isOtherOfPair[other][pair];
  }

  private boolean isFor(String rule, Predicate<? super I> items, int kind) {
    return RuleException.call(
        rule, () -> problem.kinds.get(kind), () -> items.test(problem.kinds.get(kind)));
  }

  private BitSet spotsUnder(BitSet rules, int kind) {
    meter.claim(problem.spots.size() / Byte.SIZE);
    long[] spots = BitWords.full(problem.spots.size());
    for (int rule = rules.nextSetBit(0); rule >= 0; rule = rules.nextSetBit(rule + 1)) {
      long asked = spots.length == 0 ? 0 : spots[0];
      narrow(spots, problem.wheres.get(rule), kind);
      long allowed = spots.length == 0 ? 0 : spots[0];
      note(rule, kind, allowed, true);
      note(rule, kind, asked & ~allowed, false);
    }
    return BitSet.valueOf(spots);
  }

  /** Notes a where rule's answer about the first of some spots, if there is one. */
  private void note(int rule, int kind, long spots, boolean answer) {
    if (spots != 0) {
      S spot = problem.spots.get(Long.numberOfTrailingZeros(spots));
      ofWheres.get(rule).note(new Standing<>(problem.kinds.get(kind), spot), answer);
    }
  }

  /** Removes the spots that a rule forbids, and returns whether there were any. */
  private boolean narrow(long[] spots, PlacementProblem.Where<I, S> where, int kind) {
    I item = problem.kinds.get(kind);
    boolean narrowed = false;
    for (int word = 0; word < spots.length; word++) {
      meter.ask(Long.bitCount(spots[word]));
      long forbidden = 0;
      for (long bits = spots[word]; bits != 0; bits &= bits - 1) {
        int spot = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        forbidden |= where.allows(item, problem.spots.get(spot)) ? 0 : 1L << spot;
      }
      spots[word] &= ~forbidden;
      narrowed |= forbidden != 0;
    }
    return narrowed;
  }
}
