package io.github.movewright.puzzles.river;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.river.River;
import io.github.movewright.search.Solver;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

/**
 * The two classics with history rules, against a search that tries every sequence of crews and
 * judges it by the whole list so far. A crew is a set of six bits.
 */
class RememberingRiversTest {
  private static final int EVERYONE = 0b111111;

  @Test
  void tiredRowers() {
    int farmer = 1;
    int son = 2;
    int daughter = 4;
    int wolf = 8;
    int goat = 16;
    int cabbage = 32;
    IntPredicate safe =
        bank ->
            (bank & (wolf | goat | farmer)) != (wolf | goat)
                && (bank & (goat | cabbage | daughter)) != (goat | cabbage);
    Predicate<List<Integer>> strong =
        crews ->
            (crews.get(crews.size() - 1) & (farmer | son | daughter)) != 0
                && trips(crews, farmer) <= 5
                && trips(crews, son) <= 3
                && trips(crews, daughter) <= 3;

    Set<List<Integer>> best = shortest(safe, strong);

    assertThat(best).hasSize(82).allMatch(crews -> crews.size() == 9);
    assertSolves(Rivers.tiredRowers(), 9, 82);
  }

  @Test
  void dayAndNight() {
    int cats = 0b11;
    int owls = 0b1100;
    int hens = 0b110000;
    Predicate<List<Integer>> awake =
        crews -> {
          int crew = crews.get(crews.size() - 1);
          boolean isDay = (crews.size() - 1) / 2 % 2 == 0;
          return (crew & ~cats) == 0 || (crew & ~(isDay ? hens : owls)) == 0;
        };

    // The river does not tell one cat from the other.
    Set<List<Integer>> best = new HashSet<>();
    for (List<Integer> crews : shortest(bank -> true, awake)) {
      best.add(crews.stream().map(crew -> (crew & 0b010101) + (crew >> 1 & 0b010101)).toList());
    }

    assertThat(best).isNotEmpty().allMatch(crews -> crews.size() == 11);
    assertSolves(Rivers.dayAndNight(), 11, best.size());
  }

  private static void assertSolves(River<?> river, int crossings, int solutions) {
    assertThat(Solver.of(river).shortest().orElseThrow().moves()).hasSize(crossings);
    assertThat(Solver.of(river).countShortest().orElseThrow()).isEqualTo(solutions);
  }

  private static long trips(List<Integer> crews, int rower) {
    return crews.stream().filter(crew -> (crew & rower) != 0).count();
  }

  private static Set<List<Integer>> shortest(IntPredicate bank, Predicate<List<Integer>> history) {
    Set<List<Integer>> found = new HashSet<>();
    for (int length = 1; found.isEmpty(); length += 2) {
      extend(EVERYONE, new ArrayList<>(), length, bank, history, found);
    }
    return found;
  }

  private static void extend(
      int near,
      List<Integer> crews,
      int left,
      IntPredicate bank,
      Predicate<List<Integer>> history,
      Set<List<Integer>> found) {
    if (near == 0) {
      found.add(List.copyOf(crews));
    }
    // Two go over and at least one comes back, so this many trips cannot bring more across.
    if (near == 0 || Integer.bitCount(near) > left / 2 + 2 * (left % 2)) {
      return;
    }
    int here = crews.size() % 2 == 0 ? near : EVERYONE ^ near;
    for (int crew = here; crew > 0; crew = (crew - 1) & here) {
      int after = near ^ crew;
      crews.add(crew);
      if (Integer.bitCount(crew) <= 2
          && bank.test(after)
          && bank.test(EVERYONE ^ after)
          && history.test(crews)) {
        extend(after, crews, left - 1, bank, history, found);
      }
      crews.remove(crews.size() - 1);
    }
  }
}
