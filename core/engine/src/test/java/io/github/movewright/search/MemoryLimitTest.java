package io.github.movewright.search;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Grid;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MemoryLimitTest {
  private static final int MEGABYTE = 1_000_000;

  private record Holder(int number, Object content) {}

  private static final class Ring {
    final Ring self = this;
    final long[] content = new long[123];
  }

  @Test
  void statesAreCountedByTheirSize() {
    // Each holds 1,000 bytes, and a few dozen more in the objects around them.
    assertThat(statesInAMegabyte(n -> new long[123])).isBetween(990, 1_010);
    assertThat(statesInAMegabyte(n -> new Ring())).isBetween(950, 1_000);
    assertThat(statesInAMegabyte(n -> new Holder(n, Optional.of("x".repeat(1_000)))))
        .isBetween(900, 1_000);
    assertThat(statesInAMegabyte(n -> Map.of("key", List.of(new byte[984])))).isBetween(800, 1_000);
  }

  @Test
  void theCommonValuesOfTheJdkAreCountedByWhatTheyHold() {
    List<Integer> shared = IntStream.range(0, 240).boxed().toList();
    Map<Integer, Integer> few = shared.stream().limit(24).collect(toMap(n -> n, n -> n));

    // Each holds about 1,000 bytes: 4 an element of a list, and 40 an entry of a hash table.
    assertThat(
            Stream.<IntFunction<Object>>of(
                n -> new ArrayList<>(shared),
                n -> new HashSet<>(few.keySet()),
                n -> new HashMap<>(few),
                n -> new BitSet(7_680),
                n -> BigInteger.ONE.shiftLeft(7_680)))
        .map(MemoryLimitTest::statesInAMegabyte)
        .allSatisfy(states -> assertThat(states).isBetween(950, 1_010));
  }

  @Test
  void whatStatesShareIsNotCounted() {
    long[] rules = new long[MEGABYTE];
    Holder[] last = {new Holder(0, rules)};
    Grid<Integer> board = Grid.filled(300, 300, 0);

    // A holder takes 24 bytes. A whole board would take 360,000.
    assertThat(statesInAMegabyte(n -> new Holder(n, rules))).isBetween(41_000, 42_000);
    assertThat(statesInAMegabyte(n -> last[0] = new Holder(n, last[0]))).isBetween(41_000, 42_000);
    assertThat(statesInAMegabyte(n -> board.with(new Cell(n % 300, 7), 1))).isGreaterThan(500);
  }

  @Test
  void statesThatGrowAreFollowed() {
    // The first n take about 4 n squared bytes.
    assertThat(statesInAMegabyte(long[]::new)).isBetween(480, 540);
  }

  @Test
  void theSolverStopsAtTheSamePlaceOnEveryRun() {
    Solver<String, String> endless =
        Solver.of(
                "0".repeat(2_000),
                text -> List.of("%02000d".formatted(Integer.parseInt(text) + 1)),
                text -> false)
            .within(Limits.memory(MEGABYTE));

    assertThat(IntStream.range(0, 3).mapToObj(run -> (Answer.Stopped<?>) endless.shortest()))
        .allMatch(stopped -> stopped.limit() == Limit.MEMORY)
        .map(stopped -> stopped.progress().states())
        .satisfies(states -> assertThat(states.stream().distinct()).hasSize(1))
        .allMatch(states -> states > 400 && states < 500);
  }

  @Test
  void tablesAddUpToTheLimitExactly() {
    Budget budget = Limits.memory(5_000).and(Limits.memory(1_000)).start();

    assertThat(budget.reserve(600) && budget.reserve(400) && budget.spend()).isTrue();
    assertThat(budget.reserve(1)).isFalse();
    assertThat(budget.stopped().limit()).isEqualTo(Limit.MEMORY);
  }

  @Test
  void aHeapThatRunsOutAllTheSameStopsTheSearch() {
    Answer<long[]> answer =
        Limits.none().start().run(() -> new Answer.Found<>(new long[Integer.MAX_VALUE]));

    assertThat(answer.toString()).startsWith("stopped: ran short of memory");
  }

  @Test
  void theLimitIsShownAndCannotBeNegative() {
    assertThat(Limits.memory(64).and(Limits.depth(2))).hasToString("Limits[depth 2, 64 bytes]");
    assertThat(Limits.memory(0).start().reserve(1)).isFalse();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Limits.memory(-1))
        .withMessageContaining("memory");
  }

  private static int statesInAMegabyte(IntFunction<Object> state) {
    Budget budget = Limits.memory(MEGABYTE).start();
    int kept = 0;
    while (budget.keep(state.apply(kept))) {
      kept++;
    }
    return kept;
  }
}
