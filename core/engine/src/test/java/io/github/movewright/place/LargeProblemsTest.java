package io.github.movewright.place;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.search.Limits;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Problems whose kinds or spots take more than one machine word, against closed forms. */
class LargeProblemsTest {
  @Test
  void seventyGuestsWhoMoveAtMostOneSeatGiveAFibonacciNumber() {
    Placer.Builder<Integer, Integer> row = Placer.builder(seats(70));
    seats(70).forEach(guest -> row.add(guest, 1));
    row.where("near the old seat", (guest, seat) -> Math.abs(guest - seat) <= 1);

    assertThat(row.build().count().orElseThrow()).isEqualTo(308_061_521_170_129L);
  }

  @Test
  void twoKindsOnManySpotsGiveAProductOfBinomials() {
    Placer<String, Integer> bench =
        Placer.<String, Integer>builder(seats(80))
            .add("cat", 2)
            .add("dog", 2)
            .where("cats keep left", "cat"::equals, seat -> seat < 70)
            .build();

    assertThat(bench.count().orElseThrow()).isEqualTo((70 * 69 / 2) * (78 * 77 / 2));
  }

  @Test
  void aCountByFormulaStillKeepsToTheLimitOnDepth() {
    Placer<String, Integer> bench =
        Placer.<String, Integer>builder(seats(100)).add("cat", 3).build();

    assertThat(bench.within(Limits.depth(2)).count().isStopped()).isTrue();
    assertThat(bench.within(Limits.depth(3)).count().orElseThrow()).isEqualTo(100 * 99 * 98 / 6);
  }

  @Test
  void aLimitHoldsWhileARuleIsAskedAboutEverySpot() {
    AtomicInteger questions = new AtomicInteger();
    Placer<String, Integer> bench =
        Placer.<String, Integer>builder(seats(10_000))
            .add("cat", 1)
            .where("anywhere", (cat, seat) -> questions.incrementAndGet() > 0)
            .build();

    assertThat(bench.within(Limits.states(10)).first().isStopped()).isTrue();
    assertThat(questions).hasValueLessThan(1000);
  }

  private static List<Integer> seats(int count) {
    return IntStream.range(0, count).boxed().toList();
  }
}
