package io.github.movewright.place.internal;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.place.Placer;
import io.github.movewright.place.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/** A small problem whose rules are random tables, none of them symmetric, and its brute force. */
final class RandomRules {
  private final int spots;
  private final Map<Integer, Integer> counts = new LinkedHashMap<>();
  private final List<PlacementProblem.Where<Integer, Integer>> wheres = new ArrayList<>();
  private final List<PlacementProblem.Pair<Integer, Integer>> pairs = new ArrayList<>();
  private final List<PlacementProblem.Quota<Integer, Integer>> quotas = new ArrayList<>();
  private final List<Predicate<Map<Integer, Integer>>> wholes = new ArrayList<>();
  private final Placer.Builder<Integer, Integer> builder;
  private final Dice dice;

  RandomRules(long seed) {
    dice = Chance.seeded(seed).dice();
    // Few items on many spots cross the words of the bit sets; many on few leave no room.
    boolean wide = dice.below(5) == 0;
    spots = wide ? 20 + dice.below(50) : dice.below(11);
    builder = Placer.builder(Problems.numbers(spots));
    int kinds = 1 + dice.below(4);
    int items = wide ? 2 + (spots < 30 ? 1 : 0) : dice.below(Math.min(spots, 6) + 2);
    for (int i = 0; i < items; i++) {
      int item = dice.below(kinds);
      counts.merge(item, 1, Integer::sum);
      builder.add(item, 1);
    }
    for (int rules = dice.below(3); rules > 0; rules--) {
      addWhere();
    }
    for (int rules = dice.below(3); rules > 0; rules--) {
      addPair();
    }
  }

  /** Adds counting rules: on regions that split the spots, and on others that overlap them. */
  RandomRules withQuotas() {
    Table items = table(0.5);
    int regions = 1 + dice.below(4);
    for (int rules = 1 + dice.below(4); rules > 0; rules--) {
      int region = dice.below(regions);
      Predicate<Integer> scope = (dice.below(4) == 0 ? table(0.6) : items)::allows;
      Predicate<Integer> on = dice.below(4) == 0 ? table(0.9)::allows : p -> p % regions == region;
      int count = dice.below(3);
      if (dice.below(2) == 0) {
        builder.atLeast("least", count, scope, on);
        quotas.add(new PlacementProblem.Quota<>("least", count, Integer.MAX_VALUE, scope, on));
      } else {
        builder.atMost("most", count, scope, on);
        quotas.add(new PlacementProblem.Quota<>("most", 0, count, scope, on));
      }
    }
    return this;
  }

  /** Adds a whole rule that tells all kinds apart, and keeps from half the placements to none. */
  RandomRules withWhole() {
    Table table = new Table(dice.bits(), 1 - Math.pow(0.5, 1 + dice.below(9)));
    Predicate<Map<Integer, Integer>> rule = placed -> table.allows(Long.hashCode(code(placed)));
    builder.whole("whole", placement -> rule.test(placement.asMap()));
    wholes.add(rule);
    return this;
  }

  Placer<Integer, Integer> placer() {
    return builder.build();
  }

  PlacementProblem<Integer, Integer> problem() {
    return new PlacementProblem<>(Problems.numbers(spots), counts, wheres, pairs, quotas);
  }

  /** Tries every item on every spot, and returns the {@link #code} of each placement. */
  Set<Long> bruteForce() {
    Set<Long> all = new HashSet<>();
    fill(0, new TreeMap<>(), new HashMap<>(counts), all);
    return all;
  }

  /** Returns a number for items in the order of their spots, of which there are at most seven. */
  static long code(Map<Integer, Integer> placed) {
    long code = 0;
    for (Map.Entry<Integer, Integer> at : placed.entrySet()) {
      code = 512 * code + 4L * at.getKey() + at.getValue() + 1;
    }
    return code;
  }

  private void fill(
      int from, Map<Integer, Integer> placed, Map<Integer, Integer> left, Set<Long> all) {
    if (left.values().stream().allMatch(count -> count == 0)) {
      if (keepsQuotas(placed) && wholes.stream().allMatch(rule -> rule.test(placed))) {
        all.add(code(placed));
      }
      return;
    }
    for (int spot = from; spot < spots; spot++) {
      for (int item : counts.keySet()) {
        if (left.getOrDefault(item, 0) > 0 && allows(item, spot, placed)) {
          placed.put(spot, item);
          left.merge(item, -1, Integer::sum);
          fill(spot + 1, placed, left, all);
          left.merge(item, 1, Integer::sum);
          placed.remove(spot);
        }
      }
    }
  }

  private boolean keepsQuotas(Map<Integer, Integer> placed) {
    for (PlacementProblem.Quota<Integer, Integer> quota : quotas) {
      long count =
          placed.entrySet().stream()
              .filter(at -> quota.spots().test(at.getKey()) && quota.items().test(at.getValue()))
              .count();
      if (count < quota.least() || count > quota.most()) {
        return false;
      }
    }
    return true;
  }

  private boolean allows(int item, int spot, Map<Integer, Integer> placed) {
    for (PlacementProblem.Where<Integer, Integer> where : wheres) {
      if (where.items().test(item) && !where.rule().test(item, spot)) {
        return false;
      }
    }
    for (Map.Entry<Integer, Integer> other : placed.entrySet()) {
      if (!allows(item, spot, other.getValue(), other.getKey())
          || !allows(other.getValue(), other.getKey(), item, spot)) {
        return false;
      }
    }
    return true;
  }

  private boolean allows(int a, int p, int b, int q) {
    for (PlacementProblem.Pair<Integer, Integer> pair : pairs) {
      if (pair.items().test(a) && pair.others().test(b) && !pair.rule().allows(a, p, b, q)) {
        return false;
      }
    }
    return true;
  }

  private void addWhere() {
    Table table = table(0.4);
    Table scope = table(0.6);
    if (dice.below(2) == 0) {
      builder.where("where", table::allows);
      wheres.add(new PlacementProblem.Where<>("where", item -> true, table::allows, true));
    } else {
      builder.where("where", scope::allows, table::allows);
      wheres.add(
          new PlacementProblem.Where<>("where", scope::allows, (a, p) -> table.allows(p), true));
    }
  }

  private void addPair() {
    Table table = table(0.35);
    Table items = table(0.6);
    Table others = table(0.6);
    if (dice.below(2) == 0) {
      builder.pair("pair", table::allows);
      pairs.add(
          new PlacementProblem.Pair<>("pair", item -> true, item -> true, table::allows, true));
    } else {
      builder.pair("pair", items::allows, others::allows, table::allows);
      PlacementProblem.PairTest<Integer, Integer> rule = (a, p, b, q) -> table.allows(p, q);
      pairs.add(new PlacementProblem.Pair<>("pair", items::allows, others::allows, rule, false));
    }
  }

  private Table table(double mostRefused) {
    return new Table(dice.bits(), dice.fraction() * mostRefused);
  }

  private record Table(long seed, double refused) {
    boolean allows(int... question) {
      long entry = seed;
      for (int part : question) {
        entry = 101 * entry + part;
      }
      return (BitWords.mix(entry) >>> 11) * 0x1p-53 >= refused;
    }
  }
}
