package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Limits that are reached after the first results, and what is said of them. */
class MidwayTest {
  private static final Solver<Integer, Integer> LATTICE =
      Solver.of(0, n -> n % 100 < 3 ? List.of(n + 1, n + 101) : List.of(), n -> n % 100 == 3);

  @Test
  void aStreamOfSolutionsThrowsWhenInterruptedPartWay() {
    Iterator<?> solutions =
        Solver.<Integer>of(0, n -> List.of(n + 1, n + 101), n -> n % 100 == 12)
            .allShortest()
            .iterator();
    solutions.next();

    Thread.currentThread().interrupt();
    Throwable thrown = catchThrowable(() -> solutions.forEachRemaining(solution -> {}));

    assertThat(Thread.interrupted()).isTrue();
    assertThat(thrown).isInstanceOf(SearchStoppedException.class);
  }

  @Test
  void theGraphOfAnEndlessPuzzleStopsAtTheLimitOnDepth() {
    Answer<?> graph =
        Solver.of(0, n -> List.of(n + 1), n -> n == -1)
            .within(Limits.depth(3).and(Limits.states(100)))
            .graph();

    assertThat(((Answer.Stopped<?>) graph).limit()).isEqualTo(Limit.DEPTH);
  }

  @Test
  void countingStopsAtTheFirstStateBelowTheLimitOnDepth() {
    Answer<?> count = LATTICE.within(Limits.depth(1)).countShortest();

    assertThat(((Answer.Stopped<?>) count).progress().states()).isEqualTo(1 + 2 + 1);
  }

  @Test
  void progressIsAValueAndItsTimeIsTheSearchsOwn() {
    Progress progress = Progress.of(1, 2, Duration.ZERO);

    assertThat(progress)
        .isEqualTo(Progress.of(1, 2, Duration.ZERO))
        .hasSameHashCodeAs(Progress.of(1, 2, Duration.ZERO))
        .isNotIn(
            Progress.of(0, 2, Duration.ZERO),
            Progress.of(1, 0, Duration.ZERO),
            Progress.of(1, 2, Duration.ofNanos(1)));
    long before = System.nanoTime();
    Duration elapsed = Limits.none().start().progress().elapsed();
    assertThat(elapsed.toNanos()).isBetween(0L, System.nanoTime() - before);
  }
}
