package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.SmallJvm;
import java.io.IOException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class SolverLimitsTest {
  private static final Solver<Long, Long> FOR_EVER =
      Solver.of(0L, n -> List.of(n + 1), n -> n == -1);

  /** Searches for ever in a small heap, in a JVM of its own. */
  static final class SmallHeap {
    public static void main(String[] args) {
      Stream.of(
              FOR_EVER.shortest(),
              FOR_EVER.cheapest(),
              FOR_EVER.countShortest(),
              FOR_EVER.graph(),
              Solver.of("", text -> List.of(text + text + "x"), text -> false).shortest())
          .forEach(answer -> System.out.println(limitOf(answer)));
    }
  }

  @Test
  @Tag("slow")
  void anEndlessSpaceStopsBeforeTheHeapDoes() throws IOException, InterruptedException {
    assertThat(SmallJvm.run(SmallHeap.class)).hasSize(5).containsOnly("MEMORY");
  }

  @Test
  void aDepthLimitStopsOnlyIfThereIsMoreBelow() {
    Solver<Integer, Integer> chain = SolverTest.over(Map.of(1, List.of(2), 2, List.of(3)), 1, 3);
    Solver<Integer, Integer> loop = SolverTest.over(Map.of(1, List.of(2), 2, List.of(1)), 1, 3);

    assertThat(limitOf(chain.within(Limits.depth(1)).shortest())).isEqualTo(Limit.DEPTH);
    assertThat(limitOf(chain.within(Limits.depth(1)).cheapest())).isEqualTo(Limit.DEPTH);
    assertThat(limitOf(chain.within(Limits.depth(1)).countShortest())).isEqualTo(Limit.DEPTH);
    assertThat(limitOf(chain.within(Limits.depth(1)).graph())).isEqualTo(Limit.DEPTH);
    assertThat(chain.within(Limits.depth(2)).shortest().isFound()).isTrue();
    assertThat(chain.within(Limits.depth(2)).countShortest().isFound()).isTrue();
    assertThat(loop.within(Limits.depth(1)).shortest().isImpossible()).isTrue();
  }

  @Test
  void theLimitOnStatesIsExact() {
    Answer<?> answer = FOR_EVER.within(Limits.states(5000)).shortest();

    assertThat(answer.toString())
        .startsWith("stopped: reached the limit on states after 5,000 states, depth 4,999, ");
    assertThat(answer.found()).isEmpty();
    assertThatThrownBy(answer::orElseThrow).isInstanceOf(SearchStoppedException.class);
  }

  @Test
  void aStreamThrowsAtALimitRatherThanEnding() {
    Stream<?> solutions = FOR_EVER.within(Limits.states(10)).allShortest();

    assertThatThrownBy(solutions::count)
        .isInstanceOfSatisfying(
            SearchStoppedException.class,
            thrown -> assertThat(thrown.limit()).isEqualTo(Limit.STATES));
  }

  @Test
  void timeRunsOutEvenWithinOneEndlessListOfOldStates() {
    Solver<Integer, Integer> stuck =
        Solver.of(0, n -> () -> Stream.generate(() -> 0).iterator(), n -> false);

    assertThat(limitOf(stuck.within(Limits.time(Duration.ofMillis(1))).shortest()))
        .isEqualTo(Limit.TIME);
  }

  @Test
  void aListenerHearsOfProgressAndCanInterrupt() {
    List<Progress> heard = new ArrayList<>();
    Limits limits =
        Limits.time(ChronoUnit.FOREVER.getDuration())
            .onProgress(heard::add)
            .onProgress(progress -> Thread.currentThread().interrupt());
    Solver<Integer, Integer> stuck =
        Solver.of(0, n -> () -> Stream.generate(() -> 1).iterator(), n -> false);

    Answer<?> answer = stuck.within(limits).shortest();

    assertThat(Thread.interrupted()).isTrue();
    assertThat(limitOf(answer)).isEqualTo(Limit.INTERRUPTED);
    assertThat(heard).map(Progress::states).containsExactly(2L);
  }

  @Test
  void aBudgetStaysStoppedAtItsFirstLimit() {
    Budget budget = Limits.states(10).start();
    assertThatIllegalStateException().isThrownBy(budget::stopped);

    assertThat(budget.spend(4)).isTrue();
    assertThat(budget.statesLeft()).isEqualTo(6);
    assertThat(budget.reserve(1 << 20)).isTrue();
    assertThat(budget.reserve(Long.MAX_VALUE / 2)).isFalse();
    assertThat(budget.spend()).isFalse();
    assertThat(budget.spend(100)).isFalse();
    assertThat(budget.stopped().limit()).isEqualTo(Limit.MEMORY);
  }

  @Test
  void limitsCombineAndCannotBeNegative() {
    assertThat(
            Limits.states(9)
                .and(Limits.states(5))
                .and(Limits.depth(2))
                .and(Limits.time(Duration.ofSeconds(1))))
        .hasToString("Limits[5 states, 1000 ms, depth 2]");
    assertThat(Limits.none()).hasToString("Limits[]");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Limits.states(-1))
        .withMessageContaining("states");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Limits.depth(-1))
        .withMessageContaining("depth");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Limits.time(Duration.ofNanos(-1)))
        .withMessageContaining("time");
  }

  private static Limit limitOf(Answer<?> answer) {
    return ((Answer.Stopped<?>) answer).limit();
  }
}
