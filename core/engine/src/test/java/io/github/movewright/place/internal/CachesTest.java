package io.github.movewright.place.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.place.Placer;
import io.github.movewright.place.Problems;
import io.github.movewright.search.Limits;
import io.github.movewright.search.SearchStoppedException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the placer keeps must stay right, and bounded, when there is much of it. */
class CachesTest {
  @Test
  void rowsOfConflictsAreForgottenAt32Megabytes() {
    long[] dense = new long[1 << 16];
    Arrays.fill(dense, 1);
    int fitting = (32 << 20) / (64 + 12 * dense.length);
    ConflictCache conflicts = new ConflictCache(100, new PlacementMeter(Limits.none()));
    for (int option = 0; option < fitting; option++) {
      conflicts.keep(option, dense);
    }
    assertThat(conflicts.recall(0)).isNotNull();

    conflicts.keep(fitting, dense);

    assertThat(conflicts.recall(0)).isNull();
    assertThat(conflicts.recall(fitting)).isNotNull();
  }

  @Test
  void rowsOfConflictsAreChargedToTheLimit() {
    long[] dense = new long[100];
    Arrays.fill(dense, 1);
    ConflictCache conflicts =
        new ConflictCache(9, new PlacementMeter(Limits.memory(3 * (64 + 12 * dense.length))));
    for (int option = 0; option < 3; option++) {
      conflicts.keep(option, dense);
    }

    assertThatThrownBy(() -> conflicts.keep(3, dense)).isInstanceOf(SearchStoppedException.class);
  }

  @ParameterizedTest
  @CsvSource({"-1, 101", "0, 101", "60, 41"})
  void everyQuestionToAPairRuleIsCharged(int clashing, long questions) {
    PlacementProblem.Pair<String, Integer> rule =
        new PlacementProblem.Pair<>(
            "apart", "cat"::equals, "dog"::equals, (a, p, b, q) -> q != clashing, false);
    Map<String, Integer> items = new TreeMap<>(Map.of("cat", 1, "dog", 100));
    PlacementMeter meter = new PlacementMeter(Limits.none());
    var checker =
        new ConstraintChecker<>(
            new PlacementProblem<>(
                Problems.numbers(101), items, List.of(), List.of(rule), List.of()),
            meter);

    // A state is 64 questions, and each call counts as one itself.
    for (int call = 0; call < 64; call++) {
      checker.clashesWithAny(0, 100, 1, IntStream.range(0, 100).toArray(), 0, 100);
    }
    assertThat(meter.states()).isEqualTo(questions);
  }

  // Each of 35 pairs has three seats of its own, and may not sit in the middle one and the next.
  @Test
  void countsOfMoreKindsThanOneWordHoldsAreKeptApart() {
    int kinds = 35;
    Placer.Builder<Integer, Integer> builder = Placer.builder(Problems.numbers(3 * kinds));
    for (int kind = 0; kind < kinds; kind++) {
      builder.add(kind, 2);
    }

    builder
        .where("own seats", (kind, seat) -> seat / 3 == kind)
        .pair("not the last two", (one, a, other, b) -> !(a % 3 == 1 && b == a + 1));

    assertThat(builder.build().count().orElseThrow()).isEqualTo(BigInteger.TWO.pow(kinds));
  }

  @Test
  void aLimitOnStatesBoundsTheQuestionsToAPairRule() {
    AtomicLong asked = new AtomicLong();
    Placer<String, Integer> crowded =
        Placer.<String, Integer>builder(Problems.numbers(3_000))
            .add("guest", 1_501)
            .pair("apart", (one, a, other, b) -> asked.incrementAndGet() > 0 && Math.abs(a - b) > 1)
            .build()
            .within(Limits.states(2_000));

    assertThat(crowded.first().isStopped()).isTrue();
    assertThat(asked.getAndSet(0)).isLessThan(2_000 * 64 * 3);
    assertThat(crowded.count().isStopped()).isTrue();
    assertThat(asked.get()).isLessThan(2_000 * 64 * 3);
  }

  @Test
  void aRowTooCrowdedToScatterIsStillSpreadToItsEnd() {
    Placer<String, Integer> crowded =
        Placer.<String, Integer>builder(Problems.numbers(3_200))
            .add("guest", 1_500)
            .pair("apart", (one, a, other, b) -> Math.abs(a - b) > 1)
            .build();

    List<Integer> seats = crowded.random(1).orElseThrow().spotsOf("guest");

    // Side by side they would take 3,000 seats.
    assertThat(seats).filteredOn(seat -> seat > 3_050).hasSizeGreaterThan(30);
  }
}
