package io.github.movewright.place;

import static io.github.movewright.place.Problems.cells;
import static io.github.movewright.place.Problems.closest;
import static io.github.movewright.place.Problems.hunt;
import static io.github.movewright.place.Problems.numbers;
import static io.github.movewright.place.Problems.queens;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.SmallJvm;
import io.github.movewright.grid.Cell;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limit;
import io.github.movewright.search.Limits;
import io.github.movewright.search.SearchStoppedException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class PlacerLimitsTest {
  @Test
  void runningOutIsStoppedAndNeverImpossible() {
    var tight = hunt(21, 11, 4, 25).within(Limits.states(10_000));
    assertStopped(tight.first(), Limit.STATES);
    assertStopped(tight.random(1), Limit.STATES);
    assertStopped(tight.count(), Limit.STATES);
    assertStopped(tight.within(Limits.time(Duration.ZERO)).first(), Limit.TIME);
  }

  @Test
  void depthIsTheNumberOfItems() {
    assertStopped(queens(8).within(Limits.depth(7)).first(), Limit.DEPTH);
    assertStopped(queens(8).within(Limits.depth(7)).count(), Limit.DEPTH);
    assertThat(queens(8).within(Limits.depth(8)).count().orElseThrow()).isEqualTo(92);
  }

  @Test
  void streamsAreLazyAndThrowAtTheLimit() {
    var queens = queens(8).within(Limits.states(600));
    assertThat(queens.all().limit(3)).hasSize(3);
    assertThatThrownBy(() -> queens.all().toList()).isInstanceOf(SearchStoppedException.class);
  }

  @Test
  void interruptionIsNoticedWhileRulesAreAsked() {
    AtomicLong asked = new AtomicLong();
    var placer =
        Placer.<String, Integer>builder(numbers(20_000))
            .add("a", 5_000)
            .pair(
                "interrupts",
                (a, p, b, q) -> {
                  if (asked.incrementAndGet() == 1_000) {
                    Thread.currentThread().interrupt();
                  }
                  return true;
                })
            .build();
    Answer<?> answer = placer.count();
    assertThat(Thread.interrupted()).isTrue();
    assertStopped(answer, Limit.INTERRUPTED);
    assertThat(asked.get()).isLessThan(200_000);
  }

  @Test
  void noDepthOverflowsTheStack() throws Exception {
    var deep = Placer.<String, Integer>builder(numbers(3_000)).add("a", 2_500).build();
    var search = new FutureTask<>(() -> deep.all().limit(2).count());
    new Thread(null, search, "small stack", 1 << 16).start();
    assertThat(search.get()).isEqualTo(2);
  }

  @Test
  void placesManyKindsOnManySpots() {
    var apart =
        kindsOnManySpots(700)
            .pair("apart", a -> true, b -> true, CellRules.apartMoreThan(2))
            .build();
    for (var answer : List.of(apart.first(), apart.random(1))) {
      List<Cell> taken = List.copyOf(answer.orElseThrow().asMap().keySet());
      assertThat(taken).hasSize(700);
      assertThat(closest(taken)).isGreaterThan(4);
    }
    assertThat(kindsOnManySpots(20_000).build().random(1).orElseThrow().asMap()).hasSize(20_000);
  }

  @Test
  void stopsRatherThanPassItsBoundOnMemory() {
    var placer = kindsOnManySpots(1_000).pair("sees the items", (a, p, b, q) -> a != 7).build();
    assertStopped(placer.count(), Limit.MEMORY);
  }

  @Test
  void settingUpManyKindsLooksAtTheLimits() {
    AtomicLong asked = new AtomicLong();
    Predicate<Integer> interrupting =
        item -> {
          asked.incrementAndGet();
          Thread.currentThread().interrupt();
          return true;
        };
    for (var builder :
        List.of(
            kindsOnManySpots(5_000).where("slow", interrupting, cell -> true),
            kindsOnManySpots(5_000).pair("slow", interrupting, item -> true, (p, q) -> true))) {
      Answer<?> answer = builder.build().first();

      assertThat(Thread.interrupted()).isTrue();
      assertStopped(answer, Limit.INTERRUPTED);
      assertThat(asked.getAndSet(0)).isLessThan(200);
    }
  }

  @Test
  void aLimitOnMemoryCountsTheTables() {
    assertStopped(queens(40).within(Limits.memory(50_000)).first(), Limit.MEMORY);
    assertThat(queens(40).within(Limits.memory(5_000_000)).first().isFound()).isTrue();
  }

  @Test
  void aLimitOnMemoryCountsWhatGrowsWithTheSpots() {
    var cat = Placer.<String, Integer>builder(numbers(1_000)).add("cat", 1);
    assertStopped(cat.build().within(Limits.memory(20_000)).first(), Limit.MEMORY);
    assertThat(cat.build().within(Limits.memory(50_000)).first().isFound()).isTrue();

    // Regions that overlap each need a table of all the spots.
    numbers(10).forEach(end -> cat.atMost("few", 1, item -> true, spot -> spot <= end));
    assertStopped(cat.build().within(Limits.memory(50_000)).first(), Limit.MEMORY);
  }

  @Test
  void aLimitOnMemoryCountsTheResultsThatAreRemembered() {
    Placer<String, Integer> bench =
        Placer.<String, Integer>builder(numbers(60))
            .add("cat", 20)
            .pair("apart", item -> true, item -> true, (p, q) -> Math.abs(p - q) > 1)
            .build();

    assertStopped(bench.within(Limits.memory(100_000)).count(), Limit.MEMORY);
    // The 20 cats and 19 gaps leave 21 free seats: 41 choose 20.
    assertThat(bench.within(Limits.memory(200_000)).count().orElseThrow())
        .isEqualTo(269_128_937_220L);
  }

  static final class Collector {
    public static void main(String[] args) {
      List<Object> kept = new ArrayList<>();
      try {
        Placer.<String, Integer>builder(numbers(600))
            .add("cat", 500)
            .build()
            .all()
            .forEach(kept::add);
      } catch (SearchStoppedException stopped) {
        kept.add(new byte[2 << 20]);
        System.out.println(stopped.limit() + ", with room to go on");
      }
    }
  }

  @Test
  @Tag("slow")
  void collectingEveryPlacementStopsBeforeTheHeapIsFull() throws Exception {
    assertThat(SmallJvm.run(Collector.class, "-Xmx32m"))
        .containsExactly("MEMORY, with room to go on");
  }

  @Test
  void aLimitOnStatesBoundsTheQuestionsToACountingRule() {
    AtomicLong asked = new AtomicLong();
    Predicate<Object> noted = any -> asked.incrementAndGet() > 0;

    for (var builder :
        List.of(
            kindsOnManySpots(2_000).atMost("items", 9, noted, cell -> true),
            kindsOnManySpots(1).atMost("spots", 9, item -> true, noted))) {
      assertStopped(builder.build().within(Limits.states(5)).first(), Limit.STATES);
      assertThat(asked.getAndSet(0)).isBetween(5 * 64L, 6 * 64L);
    }
  }

  @Test
  void aWholeRuleOnManyItemsCountsAsManyStates() {
    AtomicLong asked = new AtomicLong();
    var placer =
        Placer.<String, Integer>builder(numbers(700))
            .add("cat", 640)
            .whole("never", at -> asked.incrementAndGet() < 0)
            .build();

    assertStopped(placer.within(Limits.states(20_000)).count(), Limit.STATES);
    assertThat(asked).hasValueBetween(1L, 20_000L / 10);
  }

  private static Placer.Builder<Integer, Cell> kindsOnManySpots(int kinds) {
    var builder = Placer.<Integer, Cell>builder(cells(200, 100));
    numbers(kinds).forEach(item -> builder.add(item, 1));
    return builder;
  }

  private static void assertStopped(Answer<?> answer, Limit limit) {
    assertThat(answer instanceof Answer.Stopped<?> stopped ? stopped.limit() : answer)
        .isEqualTo(limit);
  }
}
