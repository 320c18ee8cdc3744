package io.github.movewright.river;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.search.Solver;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A search on plain states slows down with every hash that two of them share. */
class RiverHashesTest {
  @Test
  void groupsOfSmallNumbersAndSmallCounts() {
    assertNearlyAllDiffer(
        IntStream.range(0, 1 << 12)
            .mapToObj(bits -> IntStream.range(0, 12).filter(i -> (bits >> i & 1) == 1))
            .map(members -> Group.copyOf(members.boxed().toList()))
            .toList());
    assertNearlyAllDiffer(
        IntStream.range(0, 10_000)
            .mapToObj(n -> Group.<Integer>empty().plus(0, n / 100).plus(1, n % 100))
            .toList());
  }

  @Test
  void banksWithAnIslandAndWithSeveralCounters() {
    River.Builder<Integer> builder = River.builder(Group.of(0, 1, 2, 3)).seats(2);
    assertNearlyAllDiffer(states(builder.island(River.DirectTrips.ALLOWED).build()));

    River.Builder<Integer> counting = River.builder(Group.of(0, 1)).seats(2).goal(never -> false);
    counting.history("tired", Validators.crossesAtMost(0, 40));
    counting.history("tired", Validators.crossesAtMost(1, 40));
    assertNearlyAllDiffer(states(counting.build()));
  }

  private static List<?> states(River<?> river) {
    return Solver.of(river).graph().orElseThrow().states();
  }

  private static void assertNearlyAllDiffer(List<?> values) {
    assertThat(values.stream().mapToInt(Object::hashCode).distinct().count())
        .isGreaterThan(Math.max(100, values.size() * 99L / 100));
  }
}
