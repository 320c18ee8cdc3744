package io.github.movewright.path.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.path.internal.grid.CellIndex;
import io.github.movewright.path.internal.grid.CostMap;
import io.github.movewright.path.internal.grid.FlatMap;
import io.github.movewright.path.internal.grid.Neighbourhood;
import io.github.movewright.path.internal.grid.StepRules;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limit;
import io.github.movewright.search.Limits;
import io.github.movewright.search.internal.memory.MemoryAccount;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What no answer shows, since a broken fast path falls back on a slow one. */
class MachineryTest {
  private static final StepRules RULES = new StepRules(Neighbourhood.FOUR, 2);
  private static final CostMap OPEN = CostMap.of(150, 150, place -> 1);

  @Test
  void theBitboardAnswersForEveryGoalWithinTwentySteps() {
    FlatMap map = new FlatMap(OPEN);
    map.show(OPEN);
    BitboardFirstStep bitboard = new BitboardFirstStep(map);
    CellIndex index = OPEN.index();
    Cell start = new Cell(100, 100);

    for (Direction way : Direction.values()) {
      Cell near = start.plus(20 * way.dx(), 20 * way.dy());
      int from = index.checked(start);

      assertThat(bitboard.firstStep(from, new int[] {index.checked(near)}))
          .isEqualTo(index.checked(start.step(way)));
      assertThat(bitboard.firstStep(from, new int[] {index.checked(near.step(way))}))
          .isEqualTo(BitboardFirstStep.NOT_NEARBY);
    }
  }

  @Test
  void runsFillAnOpenFieldAndLeaveUprightCorridorsToAnotherSearch() {
    CostMap comb =
        CostMap.of(150, 150, place -> place < 150 || place % 2 == 0 ? 1 : CostMap.BLOCKED);

    assertThat(byRuns(OPEN, Limits.none()).orElseThrow().to(OPEN.index().of(149, 149)))
        .isEqualTo(298);
    assertThat(byRuns(comb, Limits.none())).isNull();
    assertThat(byRuns(OPEN, Limits.states(10)).isStopped()).isTrue();
    assertThat(byRuns(OPEN, Limits.memory(40_000)).isStopped()).isTrue();
  }

  private static Answer<Distances> byRuns(CostMap terrain, Limits limits) {
    FlatMap map = new FlatMap(terrain);
    map.show(terrain);
    int[] corner = {terrain.index().of(0, 0)};
    return new RowRuns(map).distances(corner, QueryBudget.batched(limits));
  }

  @Property(seed = "1", tries = 300)
  void aRefusedStepThatHasOpenedIsFoundOnlyInABoxThatHoldsItsStart(@ForAll long seed) {
    Random random = new Random(seed);
    Cell from = new Cell(random.nextInt(4), random.nextInt(4));
    Cell to = from.plus(random.nextInt(3) - 1, random.nextInt(3) - 1);
    RefusedSteps refused = new RefusedSteps(4);
    StepRules shut = refused.noting(new StepRules(Neighbourhood.FOUR, 2, (a, b) -> false, null));
    shut.extra(from.x(), from.y(), to.x(), to.y());
    shut.extra(1, 1, 2, 1);
    StepRules opened =
        new StepRules(Neighbourhood.FOUR, 2, (a, b) -> a.equals(from) && b.equals(to), null);
    CellBox box =
        new CellBox(random.nextInt(2), random.nextInt(2), random.nextInt(4), random.nextInt(4));

    assertThat(refused.anyIsAllowed(opened, box)).isEqualTo(box.contains(from.x(), from.y()));
  }

  @Test
  void queriesShareOneWorkspaceUnlessTheyOverlap() {
    WorkspacePool pool = new WorkspacePool();
    GridQuery query = new GridQuery(RULES, null, QueryBudget.batched(Limits.none()));
    BiFunction<Workspace, GridQuery, Answer<Workspace>> which =
        (lent, any) -> new Answer.Found<>(lent);
    Answer<Workspace> first = pool.ask(OPEN, query, which);

    assertThat(pool.<Workspace>ask(OPEN, query, which)).isEqualTo(first);
    assertThat(pool.<Workspace>ask(OPEN, query, (held, any) -> pool.ask(OPEN, query, which)))
        .isNotEqualTo(first);
  }

  @ParameterizedTest
  @CsvSource({"1, 7", "2, 15"})
  void aNewWorkspaceIsChargedForItsTables(double cost, long bytesACell) {
    CostMap terrain = OPEN.with(new Cell(9, 9), cost);
    LongPredicate fits =
        bytes -> {
          GridQuery query = new GridQuery(RULES, null, QueryBudget.batched(Limits.memory(bytes)));
          return new WorkspacePool()
              .ask(terrain, query, (lent, any) -> new Answer.Found<>(lent))
              .isFound();
        };

    assertThat(fits.test(bytesACell * 150 * 150)).isFalse();
    assertThat(fits.test((bytesACell + 1) * 150 * 150)).isTrue();
  }

  @Test
  void aQueryWithNoLimitsIsRefusedMoreThanTheHeap() {
    assertThat(QueryBudget.batched(Limits.none()).reserve(Long.MAX_VALUE)).isFalse();
  }

  @Test
  void wallsCountAsScatteredOnlyWhileTheyAre() {
    Random random = new Random(1);
    CostMap open = CostMap.of(20, 20, place -> 1);
    FlatMap map = new FlatMap(open);
    map.show(open);
    map.show(CostMap.of(20, 20, place -> random.nextInt(4) == 0 ? CostMap.BLOCKED : 1));
    assertThat(map.isScattered()).isTrue();
    map.show(open);
    assertThat(map.isScattered()).isFalse();
  }

  @Test
  void theFrontierKeepsItsOrderPastMoreBucketsThanAnIntCounts() {
    Frontier frontier = new Frontier();
    frontier.restart(0, 1);
    for (double priority = 1; priority < 1e12; priority *= 3) {
      frontier.add(2, 2 * priority);
      frontier.add(1, priority);
      assertThat(List.of(frontier.take(), frontier.take())).containsExactly(1, 2);
      assertThat(frontier.floor()).isEqualTo(2 * priority);
    }
  }

  @Test
  void aQueueForgetsWhatWaitedOnBothSidesOfTheRingsEnd() {
    BucketQueue queue = new BucketQueue(8);
    queue.restartAt(6);
    IntStream.range(6, 14).forEach(priority -> queue.add(priority, priority));
    queue.restartAt(0);
    queue.add(99, 7);

    assertThat(queue.take()).isEqualTo(99);
    assertThat(queue.lowest()).isEqualTo(7);
  }

  @Property(seed = "1", tries = 60)
  void theFrontierGivesACellFromTheLowestBucket(@ForAll long seed, @ForAll boolean exact) {
    Random random = new Random(seed);
    double width = exact ? 0 : Math.scalb(1.0, random.nextInt(9) - 4);
    Frontier frontier = new Frontier();
    Map<Integer, Double> waiting = new HashMap<>();
    frontier.restart(5, width);
    for (int cell = 0; cell < 300; cell++) {
      // Some lie beyond the ring, or just at its end.
      double ahead =
          random.nextBoolean()
              ? random.nextInt(40)
              : width * (Frontier.BUCKETS - 2 + random.nextInt(5));
      waiting.put(cell, frontier.floor() + ahead);
      frontier.add(cell, waiting.get(cell));
      while (!frontier.isEmpty() && random.nextBoolean()) {
        double lowest = Collections.min(waiting.values());
        double taken = waiting.remove(frontier.take());
        assertThat(frontier.floor()).isBetween(taken - width, lowest);
      }
    }
  }

  @Test
  void aLargeTableIsAllocatedBeforeAnotherThreadIsToldOfRoom() {
    assertThat(stateOfARivalFor(MemoryAccount.LITTLE)).isEqualTo(Thread.State.BLOCKED);
  }

  @Test
  void aSearchWithNoLimitsStillLooksUpBetweenBatches() {
    QueryBudget budget = QueryBudget.batched(Limits.none());
    Thread.currentThread().interrupt();
    long spent = IntStream.range(0, 10_000).takeWhile(cell -> budget.spend()).count();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(spent).isLessThan(1000);
    assertThat(((Answer.Stopped<?>) budget.stopped()).limit()).isEqualTo(Limit.INTERRUPTED);
  }

  /** Returns how far a second thread gets with a table while the first allocates one. */
  private static Thread.@Nullable State stateOfARivalFor(long bytes) {
    QueryBudget rivals = QueryBudget.batched(Limits.none());
    Runnable rivalry = () -> rivals.allocate(bytes, Object::new);
    // Loading a class could block the rival too, so all are loaded first.
    rivalry.run();
    Thread rival = new Thread(rivalry);
    return QueryBudget.batched(Limits.none())
        .allocate(
            bytes,
            () -> {
              rival.start();
              return Stream.generate(rival::getState)
                  .filter(state -> state != Thread.State.RUNNABLE)
                  .findFirst()
                  .orElseThrow();
            });
  }
}
