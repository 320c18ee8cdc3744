package io.github.movewright.logic;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A small puzzle with rules of every kind, each also written as a plain test of all values. */
final class RandomPuzzle {
  final List<Integer> spots;
  final List<Integer> values;
  final LogicPuzzle<Integer, Integer> puzzle;
  final Map<String, Predicate<int[]>> tests = new LinkedHashMap<>();
  final Map<Integer, Integer> givens = new HashMap<>();
  final List<String> differents = new ArrayList<>();
  final Random random;
  private final LogicPuzzle.Builder<Integer, Integer> builder;

  /**
   * Draws rules. With {@code tight}, it keeps those that one solution obeys until few others do.
   */
  RandomPuzzle(long seed, boolean tight) {
    random = new Random(seed);
    values =
        IntStream.range(0, random.nextInt(20) == 0 ? 1 : 2 + random.nextInt(3)).boxed().toList();
    int size = new int[] {3, 10, 7, 5}[values.size() - 1] - random.nextInt(2);
    spots = IntStream.range(0, size).boxed().toList();
    builder = LogicPuzzle.builder(spots, values);
    builder.spotNames(spot -> "s" + spot);
    if (random.nextInt(3) == 0) {
      builder.blank(0);
    }
    int[] planted = random.ints(size, 0, values.size()).toArray();
    List<int[]> left = fillings(Map.of());
    int few = random.nextInt(4) == 0 ? 3 : 1;
    for (int i = random.nextInt(8); tight ? i < 300 && left.size() > few : i < 8; i++) {
      String name = "rule" + i;
      Drawn rule = draw(name, planted);
      if (!tight || rule.test.test(planted)) {
        rule.add.run();
        left.removeIf(rule.test.negate());
        tests.put(rule.name, rule.test);
      }
    }
    puzzle = builder.build();
  }

  private record Drawn(String name, Predicate<int[]> test, Runnable add) {}

  private Drawn draw(String name, int[] planted) {
    List<Integer> shuffled = new ArrayList<>(spots);
    Collections.shuffle(shuffled, random);
    List<Integer> some = shuffled.subList(0, random.nextInt(spots.size() + 1));
    List<Integer> few = shuffled.subList(0, Math.min(spots.size(), 2 + random.nextInt(2)));
    int value = random.nextInt(values.size());
    int count = random.nextInt(4);
    return switch (random.nextInt(19) / 2) {
      case 0 ->
          new Drawn(
              name,
              all -> count(all, some, value) == count,
              () -> builder.exactly(name, count, value, some));
      case 1 ->
          new Drawn(
              name,
              all -> count(all, some, value) >= count,
              () -> builder.atLeast(name, count, value, some));
      case 2 ->
          new Drawn(
              name,
              all -> count(all, some, value) <= count,
              () -> builder.atMost(name, count, value, some));
      case 3, 4 -> different(name, shuffled.subList(0, Math.min(spots.size(), 2 + count)));
      case 5, 6 -> lambda(name, few);
      case 7 -> along(name, some);
      case 8 -> connected(name, some, value);
      default -> given(shuffled.get(0), planted[shuffled.get(0)]);
    };
  }

  private Drawn different(String name, List<Integer> some) {
    return new Drawn(
        name,
        all -> new HashSet<>(on(all, some)).size() == some.size(),
        () -> {
          builder.different(name, some);
          differents.add(name);
        });
  }

  private Drawn given(int spot, int value) {
    return new Drawn(
        "s" + spot + " is " + value,
        all -> all[spot] == value,
        () -> {
          builder.given(spot, value);
          givens.put(spot, value);
        });
  }

  private Drawn lambda(String name, List<Integer> some) {
    long table = random.nextLong() | random.nextLong();
    Predicate<List<Integer>> rule =
        tuple -> (table >>> tuple.stream().reduce(0, (a, b) -> 4 * a + b) & 1) == 1;
    return new Drawn(name, all -> rule.test(on(all, some)), () -> builder.rule(name, some, rule));
  }

  /** Some of these automata have more than 64 states, so that a set of them takes several words. */
  private Drawn along(String name, List<Integer> line) {
    int states = random.nextBoolean() ? 3 : 200;
    int[] next = random.ints(4L * states, -1 - states / 8, states).toArray();
    Predicate<int[]> test =
        all -> {
          int state = 0;
          for (int i = 0; i < line.size() && state >= 0; i++) {
            state = next[4 * state + all[line.get(i)]];
          }
          return state >= 0 && state % 3 != 1;
        };
    return new Drawn(
        name,
        test,
        () ->
            builder.along(
                name,
                line,
                0,
                (state, value) -> Optional.of(next[4 * state + value]).filter(s -> s >= 0),
                state -> state % 3 != 1));
  }

  private Drawn connected(String name, List<Integer> some, int value) {
    int[] edges = random.ints(100, 0, 5).toArray();
    BiPredicate<Integer, Integer> adjacent = (a, b) -> edges[10 * a + b] == 0;
    Predicate<int[]> test =
        all -> {
          List<Integer> apart = new ArrayList<>(some);
          apart.removeIf(spot -> all[spot] != value);
          List<Integer> piece = new ArrayList<>(apart.stream().limit(1).toList());
          for (int i = 0; i < piece.size(); i++) {
            int a = piece.get(i);
            apart.removeAll(piece);
            apart.stream().filter(adjacent(adjacent, a)).forEach(piece::add);
          }
          return apart.isEmpty();
        };
    return new Drawn(name, test, () -> builder.connected(name, value, some, adjacent));
  }

  private static Predicate<Integer> adjacent(BiPredicate<Integer, Integer> edge, int a) {
    return b -> edge.test(a, b) || edge.test(b, a);
  }

  private static List<Integer> on(int[] all, List<Integer> some) {
    return some.stream().map(spot -> all[spot]).toList();
  }

  private static int count(int[] all, List<Integer> some, int value) {
    int count = 0;
    for (int spot : some) {
      count += all[spot] == value ? 1 : 0;
    }
    return count;
  }

  private List<int[]> fillings(Map<Integer, Integer> fixed) {
    List<int[]> all = new ArrayList<>(List.of(new int[spots.size()]));
    for (int spot : spots) {
      List<int[]> longer = new ArrayList<>();
      for (int[] filling : all) {
        for (int value : fixed.containsKey(spot) ? List.of(fixed.get(spot)) : values) {
          filling[spot] = value;
          longer.add(filling.clone());
        }
      }
      all = longer;
    }
    return all;
  }

  /** Tries every way to fill the spots that are not fixed against the rules with these names. */
  Set<Map<Integer, Integer>> solutions(Collection<String> names, Map<Integer, Integer> fixed) {
    Set<Map<Integer, Integer>> found = new HashSet<>();
    for (int[] filling : fillings(fixed)) {
      if (names.stream().allMatch(name -> tests.get(name).test(filling))) {
        Map<Integer, Integer> solution = new HashMap<>();
        spots.forEach(spot -> solution.put(spot, filling[spot]));
        found.add(solution);
      }
    }
    return found;
  }

  Set<Map<Integer, Integer>> solutions(Map<Integer, Integer> fixed) {
    return solutions(tests.keySet(), fixed);
  }

  /** Returns the givens and some more values that are picked blindly. */
  Map<Integer, Integer> blindEntries() {
    Map<Integer, Integer> entries = new HashMap<>(givens);
    for (int i = random.nextInt(2 * spots.size()); i > 0; i--) {
      entries.putIfAbsent(random.nextInt(spots.size()), random.nextInt(values.size()));
    }
    return entries;
  }
}
