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
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/** What no answer shows, since a broken fast path falls back on a slow one. */
class MachineryTest {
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
  void queriesShareOneWorkspaceUnlessTheyOverlap() {
    WorkspacePool pool = new WorkspacePool();
    GridQuery query =
        new GridQuery(
            new StepRules(Neighbourhood.FOUR, 2, null), null, QueryBudget.batched(Limits.none()));
    BiFunction<Workspace, GridQuery, Answer<Workspace>> which =
        (lent, any) -> new Answer.Found<>(lent);
    Answer<Workspace> first = pool.ask(OPEN, query, which);

    assertThat(pool.<Workspace>ask(OPEN, query, which)).isEqualTo(first);
    assertThat(pool.<Workspace>ask(OPEN, query, (held, any) -> pool.ask(OPEN, query, which)))
        .isNotEqualTo(first);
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
