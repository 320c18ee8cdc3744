package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RealTimeGame;
import io.github.movewright.game.RuleException;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.grid.Cell;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SolverTest {
  static Solver<Integer, Integer> over(Map<Integer, List<Integer>> edges, int start, int goal) {
    return Solver.of(start, n -> edges.getOrDefault(n, List.of()), n -> n == goal);
  }

  private static Solver<Cell, Cell> lattice(int side) {
    return Solver.of(
        new Cell(0, 0),
        cell ->
            Stream.of(cell.plus(1, 0), cell.plus(0, 1))
                .filter(next -> next.x() <= side && next.y() <= side)
                .toList(),
        new Cell(side, side)::equals);
  }

  @Test
  void aGoalOutOfReachIsImpossibleRatherThanTheNearestMiss() {
    Solver<Integer, Integer> solver = over(Map.of(1, List.of(2)), 1, 3);

    assertThat(solver.shortest())
        .hasToString("impossible: no solution in any of the 2 states that can be reached");
    assertThat(solver.cheapest().isImpossible()).isTrue();
    assertThat(solver.hint().isImpossible()).isTrue();
    assertThat(solver.countShortest().orElseThrow()).isZero();
    assertThat(solver.allShortest()).isEmpty();
    assertThatThrownBy(solver.shortest()::orElseThrow).isInstanceOf(NoSuchElementException.class);
  }

  @Test
  void waysThatMeetAreAllCounted() {
    Solver<Integer, Integer> solver =
        over(Map.of(6, List.of(7, 8, 9), 7, List.of(10), 8, List.of(10), 9, List.of(10)), 6, 10);

    assertThat(solver.countShortest().orElseThrow()).isEqualTo(3);
    assertThat(solver.allShortest().map(Solution::toString))
        .containsExactly("[7, 10]", "[8, 10]", "[9, 10]");
    assertThat(solver.allShortest()).doesNotHaveDuplicates();
  }

  @Test
  void aSolvedStartNeedsNoMoveAndHasNoHint() {
    Solver<Integer, Integer> solver = over(Map.of(1, List.of(1)), 1, 1);

    assertThat(solver.shortest().orElseThrow().states()).containsExactly(1);
    assertThat(solver.countShortest().orElseThrow()).isOne();
    assertThat(solver.allShortest()).hasSize(1);
    assertThat(solver.hint()).hasToString("impossible: already solved");
  }

  @Test
  void countsPastALongAndListsLazily() {
    assertThat(lattice(50).countShortest().orElseThrow())
        .isEqualTo(new BigInteger("100891344545564193334812497256"));
    assertThat(lattice(50).allShortest().limit(3)).hasSize(3);
  }

  @Test
  void noDepthOverflowsTheStack() {
    Solver<Integer, Integer> solver = Solver.of(0, n -> List.of(n + 1), n -> n == 50_000);

    assertThat(solver.shortest().orElseThrow().cost()).isEqualTo(50_000);
    assertThat(solver.cheapest().orElseThrow().cost()).isEqualTo(50_000);
    assertThat(solver.allShortest().count()).isOne();
    assertThat(solver.graph().orElseThrow().states()).hasSize(50_001);
  }

  @Test
  void aKeyShrinksTheSearchButNotTheAnswers() {
    Solver<Cell, Cell> keyed =
        lattice(6)
            .withKey(cell -> new Cell(Math.min(cell.x(), cell.y()), Math.max(cell.x(), cell.y())))
            .within(Limits.states(28));

    assertThat(lattice(6).within(Limits.states(28)).shortest().isStopped()).isTrue();
    assertThat(keyed.countShortest().orElseThrow()).isEqualTo(924);
    assertThat(keyed.allShortest().toList()).isEqualTo(lattice(6).allShortest().toList());
    assertThat(keyed.cheapest(cell -> Math.abs(cell.x() - cell.y())).orElseThrow())
        .isIn(lattice(6).cheapest(cell -> Math.abs(cell.x() - cell.y())).orElseThrow());
  }

  @Test
  void anEstimateSavesStatesForHintsToo() {
    Solver<Cell, Cell> tight = lattice(30).within(Limits.states(125));
    Solver<Cell, Cell> guided = tight.withEstimate(cell -> 60 - cell.x() - cell.y());

    assertThat(tight.cheapest().isStopped()).isTrue();
    assertThat(guided.cheapest().orElseThrow().cost()).isEqualTo(60);
    assertThat(guided.hint().isFound()).isTrue();
  }

  @Test
  void costsMayDependOnTheStateAndMustFit() {
    Solver<Integer, Integer> solver = over(Map.of(1, List.of(3, 2), 2, List.of(3)), 1, 3);

    assertThat(
            solver.cheapest((from, to) -> (long) (to - from) * (to - from)).orElseThrow().states())
        .containsExactly(1, 2, 3);
    assertThat(solver.cheapest(to -> Long.MAX_VALUE).orElseThrow().states()).containsExactly(1, 3);
    assertThatThrownBy(() -> lattice(1).cheapest(to -> Long.MAX_VALUE))
        .hasMessageContaining("does not fit a long");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> solver.cheapest(to -> -1))
        .withMessage("a cost cannot be negative, but 3 in 1 costs -1");
  }

  @Test
  void whatARuleThrowsNamesTheRuleAndTheQuestion() {
    Solver<Integer, Integer> solver = Solver.of(2, n -> List.of(n - 1), n -> n < 0);
    Map<String, Runnable> faulty =
        Map.of(
            "successors", Solver.of(0, n -> List.of(1 / n), n -> false)::shortest,
            "goal", Solver.of(1, n -> List.of(0), n -> 1 / n == 5)::shortest,
            "key", solver.withKey(n -> 6 / n)::shortest,
            "estimate", solver.withEstimate(n -> 1 / n)::cheapest,
            "cost", () -> solver.cheapest(n -> 1 / n));

    faulty.forEach(
        (rule, search) ->
            assertThatThrownBy(search::run)
                .isInstanceOfSatisfying(
                    RuleException.class, thrown -> assertThat(thrown.rule()).isEqualTo(rule))
                .hasMessageContaining("asked about 0")
                .hasCauseInstanceOf(ArithmeticException.class));
  }

  @Test
  void rulesThatChangeTheirMindAreToldSo() {
    AtomicInteger calls = new AtomicInteger();
    Solver<Integer, Integer> solver =
        Solver.of(0, n -> List.of(calls.incrementAndGet()), n -> n == 1);

    assertThatThrownBy(solver::shortest).hasMessageContaining("must be pure");
  }

  @Test
  void oneSolverServesManyThreads() {
    Solver<Cell, Cell> solver = lattice(12);

    assertThat(
            IntStream.range(0, 16).parallel().mapToObj(i -> solver.countShortest().orElseThrow()))
        .containsOnly(BigInteger.valueOf(2_704_156));
  }

  @Test
  void aRealTimeGameIsRefused() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Solver.of(new Waiting()))
        .withMessageContaining("turn-based");
  }

  private static final class Waiting implements RealTimeGame<Integer, Integer> {
    @Override
    public int ticksPerSecond() {
      return 1;
    }

    @Override
    public Step.Accepted<Integer> tick(Integer state) {
      return Step.to(state + 1);
    }

    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<Integer> moves(Integer state) {
      return List.of();
    }

    @Override
    public Step<Integer> play(Integer state, Integer move) {
      return Step.refused("just wait");
    }

    @Override
    public Status status(Integer state) {
      return Status.playing();
    }
  }
}
