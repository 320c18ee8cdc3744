package io.github.movewright.design;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.movewright.search.Solver;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A solver's key is tested on the levels that a generator keeps. */
class GeneratorKeyTest {
  private record Walker(int at, int extra) {}

  @Test
  void candidatesThatAreThrownAwayPayForNoTest() {
    assertThat(questions(1)).isBetween(questions(0) + 1, questions(0) * 103 / 100);
  }

  private static int questions(int countOfAMove) {
    AtomicInteger asked = new AtomicInteger();
    Generator.<Integer>of(
            dice -> 40 + dice.below(20),
            goal ->
                Solver.of(
                        new Walker(0, 0),
                        from -> {
                          asked.incrementAndGet();
                          return IntStream.of(from.at - 1, from.at + 1)
                              .filter(to -> to >= 0)
                              .mapToObj(to -> new Walker(to, from.extra + countOfAMove))
                              .toList();
                        },
                        walker -> walker.at == goal)
                    .withKey(Walker::at))
        .withEffort(300)
        .hardest(1)
        .orElseThrow();
    return asked.get();
  }

  @Test
  void aKeyThatFailsOnlyOnTheChosenLevelIsBlamed() {
    // The 50th level is the longest, and only there does a pass open a short cut.
    AtomicInteger drawn = new AtomicInteger();
    Generator<Integer> generator =
        Generator.of(
            dice -> drawn.incrementAndGet() == 50 ? 20 : 5,
            goal ->
                Solver.of(
                        new Walker(0, 0),
                        from ->
                            from.at == 0
                                ? List.of(new Walker(1, 0), new Walker(1, 1))
                                : List.of(
                                    new Walker(
                                        from.at == 10 && from.extra == 1 ? 20 : from.at + 1,
                                        from.extra)),
                        walker -> walker.at == goal)
                    .withKey(Walker::at));

    assertThatIllegalStateException()
        .isThrownBy(() -> generator.withEffort(100).hardest(1))
        .withMessageContaining("both have the key 10");
  }
}
