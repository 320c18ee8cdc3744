package io.github.movewright.logic.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.search.Limits;
import io.github.movewright.search.internal.WorkMeter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Each kind of rule must cross out exactly the values that no way of keeping it uses. One that
 * crossed out too few would still give the right solutions, but would make puzzles seem harder.
 */
class ConstraintsTest {
  private static final int[] SPOTS = {0, 1, 2, 3, 4};
  private static final List<Integer> VALUES = List.of(0, 1, 2);

  private final Random random = new Random(1);

  @Test
  void counts() {
    for (int most = 0; most <= SPOTS.length; most++) {
      for (int least = 0; least <= most; least++) {
        List<Integer> allowed = IntStream.rangeClosed(least, most).boxed().toList();
        assertExact(
            Statement.count(SPOTS, 1, least, most), all -> allowed.contains(onesOf(all).size()));
      }
    }
  }

  @Test
  void tables() {
    for (int modulus : List.of(2, 3, 7, 13, 31, 61)) {
      Predicate<int[]> rule = all -> Arrays.hashCode(all) / 5 % modulus == 0;
      assertExact(Statement.lambda(SPOTS, 3, new Lambda("", rule, Arrays::toString)), rule);
    }
  }

  @Test
  void lines() {
    for (int modulus : List.of(2, 5, 17, 64, 65, 128, 243)) {
      Automaton<Integer, Integer> number =
          new Automaton<>(
              "", VALUES, 0, (n, digit) -> Optional.of((3 * n + digit) % modulus), n -> n % 9 == 1);
      assertExact(
          Statement.along(SPOTS, number),
          all -> Arrays.stream(all).reduce(0, (n, digit) -> 3 * n + digit) % modulus % 9 == 1);
    }
  }

  @Test
  void pieces() {
    for (int graph = 0; graph < 30; graph++) {
      int[] edges = random.ints(25, 0, 2).toArray();
      Predicate<int[]> touch =
          two -> edges[5 * Math.min(two[0], two[1]) + Math.max(two[0], two[1])] == 0;
      assertExact(
          Statement.connected(SPOTS, 1, new Lambda("", touch, Arrays::toString)),
          all -> hangTogether(onesOf(all), touch));
    }
  }

  private static List<Integer> onesOf(int[] all) {
    return Arrays.stream(SPOTS).filter(spot -> all[spot] == 1).boxed().toList();
  }

  private static boolean hangTogether(List<Integer> spots, Predicate<int[]> touch) {
    List<Integer> piece = new ArrayList<>(spots.subList(0, Math.min(1, spots.size())));
    for (int i = 0; i < piece.size(); i++) {
      for (int other : spots) {
        if (!piece.contains(other) && touch.test(new int[] {piece.get(i), other})) {
          piece.add(other);
        }
      }
    }
    return piece.size() == spots.size();
  }

  private void assertExact(Statement statement, Predicate<int[]> rule) {
    Constraint constraint = statement.constraints(new WorkMeter(Limits.none()))[0];
    long[] scratch = new long[constraint.scratchSize()];
    for (int trial = 0; trial < 25; trial++) {
      long[] domains = random.longs(SPOTS.length, 1, 8).toArray();
      long[] used = new long[SPOTS.length];
      boolean always = tryAll(domains, new int[SPOTS.length], 0, rule, used);
      boolean possible = used[0] != 0;

      if (constraint instanceof CountConstraint) {
        assertThat(constraint.isEntailed(domains)).isEqualTo(always);
      }
      assertThat(constraint.narrow(domains, scratch)).isEqualTo(possible);
      if (possible) {
        assertThat(domains).isEqualTo(used);
      }
    }
  }

  /** Notes the values of each filling that keeps the rule, and returns whether all of them do. */
  private static boolean tryAll(
      long[] domains, int[] filling, int at, Predicate<int[]> rule, long[] used) {
    if (at == filling.length) {
      boolean holds = rule.test(filling);
      for (int spot = 0; holds && spot < filling.length; spot++) {
        used[spot] |= 1L << filling[spot];
      }
      return holds;
    }
    boolean always = true;
    for (int value : VALUES) {
      if ((domains[at] >> value & 1) == 1) {
        filling[at] = value;
        always &= tryAll(domains, filling, at + 1, rule, used);
      }
    }
    return always;
  }
}
