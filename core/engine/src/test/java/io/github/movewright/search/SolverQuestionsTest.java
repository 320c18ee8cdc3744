package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.movewright.game.RuleException;
import io.github.movewright.grid.Cell;
import io.github.movewright.grid.Direction;
import io.github.movewright.grid.Grid;
import io.github.movewright.river.Bank;
import io.github.movewright.river.Banks;
import io.github.movewright.river.Crossing;
import io.github.movewright.river.Group;
import io.github.movewright.river.River;
import io.github.movewright.river.Validators;
import io.github.movewright.search.RandomPuzzle.Spot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The table, the strategies and pruning, on puzzles whose answers are known. */
class SolverQuestionsTest {
  private static final Solver<Integer, Integer> DETOUR =
      SolverTest.over(Map.of(0, List.of(-1, 1), -1, List.of(0)), 0, 1);

  @Test
  void theTableKnowsThatABlindAlleyCanStillBeWon() {
    StateTable<Integer, Integer> table = DETOUR.table().orElseThrow();

    assertThat(DETOUR.graph().orElseThrow().deadEnds()).containsExactly(-1);
    assertThat(table.canWin(-1)).isTrue();
    assertThat(table.costToGo(-1)).hasValue(2);
    assertThat(table.progress().states()).isEqualTo(3);
    assertThat(table).hasToString("a table of 3 states");
    assertThat(DETOUR.from(1).table().orElseThrow()).hasToString("a table of 1 state");
  }

  @Test
  void anUnknownStateIsAnErrorButAPrunedOneIsLost() {
    StateTable<Integer, Integer> table = DETOUR.withPruning(n -> n < 0).table().orElseThrow();

    assertThat(table.canWin(-1)).isFalse();
    assertThat(table.bestMoves(-1)).isEmpty();
    assertThat(table.contains(-1)).isFalse();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> table.canWin(7))
        .withMessage("7 is not in the table, which holds only what can be reached from 0");
    assertThatIllegalStateException().isThrownBy(() -> table.packedCostToGo(0));
    assertThatIllegalStateException().isThrownBy(() -> DETOUR.withPackedEstimate(state -> 0));
  }

  @Test
  void aStartThatIsPrunedHasNoSolution() {
    Solver<Integer, Integer> pruned = DETOUR.withPruning(n -> n == 0);

    assertThat(pruned.any())
        .hasToString("impossible: no solution, as the pruning calls the start hopeless");
    assertThat(pruned.countShortest().orElseThrow()).isZero();
    assertThat(pruned.table().orElseThrow().canWin(0)).isFalse();
    assertThat(DETOUR.withPruning(n -> n == 1).shortest().toString()).endsWith("given the pruning");
  }

  @Test
  void aTableUnderAKeyAnswersForEveryTwinInItsOwnMoves() {
    StateTable<Integer, String> table =
        Solver.of(
                0,
                n -> List.of("left", "right"),
                (n, way) -> way.equals("left") ? n - 1 : n + 1,
                n -> Math.abs(n) == 3)
            .withKey(Math::abs)
            .table()
            .orElseThrow();

    assertThat(table.size()).isEqualTo(4);
    assertThat(table.bestMoves(-2)).containsExactly("left");
    assertThat(table.bestMoves(2)).containsExactly("right");
    assertThat(List.of(2, -2)).allMatch(table::contains);
  }

  @Test
  void aPackedTableIsAPerfectEstimateForItsOwnPuzzle() {
    RandomPuzzle puzzle = new RandomPuzzle(3, true);
    Solver<Spot, Integer> solver = Solver.of(puzzle.withoutCosts());
    StateTable<Spot, Integer> table = solver.table().orElseThrow();

    Solution<Spot, Integer> guided =
        solver
            .withPackedEstimate(state -> table.packedCostToGo(state).orElse(Long.MAX_VALUE))
            .cheapest()
            .orElseThrow();

    assertThat(guided.cost()).isEqualTo(puzzle.distances(false)[0]).isGreaterThan(2);
    assertThat(guided.progress().states())
        .isLessThanOrEqualTo(1 + 5 * guided.cost())
        .isLessThan(solver.cheapest().orElseThrow().progress().states());
    assertThatIllegalArgumentException().isThrownBy(() -> table.packedCostToGo(1));
  }

  @Test
  void packedStatesThatEachSearchNumbersAnewAreRefused() {
    var solver =
        Solver.of(
            River.builder(Group.of(1, 2, 3))
                .seats(2)
                .history("few trips", Validators.<Integer>atMostTrips(5))
                .build());
    var table = solver.table().orElseThrow();

    assertThatIllegalStateException().isThrownBy(() -> solver.withPackedEstimate(state -> 0));
    assertThatIllegalStateException().isThrownBy(() -> table.packedCostToGo(0));
  }

  @Test
  void fourWalkersCrossInTwoWaysThatTakeTheLeastTime() {
    Solver<Banks<Integer>, Crossing<Integer>> bridge =
        Solver.of(River.builder(Group.of(1, 2, 6, 9)).seats(2).build())
            .withCost((banks, crossing) -> Collections.max(crossing.crew().distinct()));

    assertThat(bridge.cheapest().orElseThrow().cost()).isEqualTo(16);
    assertThat(bridge.countCheapest().orElseThrow()).isEqualTo(2);
  }

  @Test
  void withNoCostsTheCheapestSolutionsAreTheShortest() {
    assertThat(walk(4).countCheapest().orElseThrow()).isEqualTo(70); // 8 choose 4
  }

  @Test
  void hintsAndCountsUseTheEstimateAndTheStrategy() {
    Solver<Cell, Cell> blind = walk(5).within(Limits.states(100));
    Solver<Cell, Cell> guided =
        blind.withEstimate(at -> Math.abs(5 - at.x()) + Math.abs(5 - at.y()));
    // Of its two best solutions, A* finds the one that spends first, and deepening the first
    // listed.
    Solver<Integer, Integer> fork =
        SolverTest.over(Map.of(0, List.of(1, 2), 1, List.of(3), 2, List.of(3)), 0, 3)
            .withCost((from, to) -> from == 1 || to == 2 ? 2 : 1)
            .withEstimate(spot -> 3 - spot);

    assertThat(blind.hint().isStopped() && blind.countCheapest().isStopped()).isTrue();
    assertThat(guided.hint().isFound()).isTrue();
    assertThat(guided.countCheapest().orElseThrow()).isEqualTo(252); // 10 choose 5
    assertThat(fork.hint().orElseThrow()).isEqualTo(2);
    assertThat(fork.withStrategy(Strategy.ITERATIVE_DEEPENING).hint().orElseThrow()).isEqualTo(1);
  }

  @Test
  void deepeningHintsDoNotCircleBetweenTwoStatesThatAreFreeToSwap() {
    Solver<Integer, Integer> swap =
        SolverTest.over(Map.of(0, List.of(1, 2), 1, List.of(0, 2)), 0, 2)
            .withCost((from, to) -> to == 2 ? 1 : 0)
            .withStrategy(Strategy.ITERATIVE_DEEPENING);

    assertThat(swap.cheapest().orElseThrow().moves()).containsExactly(1, 2);
    assertThat(swap.hint().orElseThrow()).isEqualTo(2);
    assertThat(swap.from(1).hint().orElseThrow()).isEqualTo(2);
  }

  @Test
  void aRiverIsPrunedAsAnyPuzzleIs() {
    var walkers = Solver.of(River.builder(Group.of(1, 2, 3)).seats(2).build());
    var pruned = walkers.withPruning(banks -> banks.on(Bank.FAR).equals(Group.of(1, 2)));

    assertThat(walkers.shortest().orElseThrow().moves().get(0).crew()).isEqualTo(Group.of(1, 2));
    assertThat(pruned.shortest().orElseThrow().moves().get(0).crew()).isEqualTo(Group.of(1, 3));
  }

  @Test
  void deepeningDoesNotSearchAgainFromAStateThatManyWaysReach() {
    // There are 4 * 3^13 ways of 14 steps, but only 421 cells on them.
    Solver<Cell, Cell> solver =
        walk(7).withStrategy(Strategy.ITERATIVE_DEEPENING).within(Limits.states(100_000));

    assertThat(solver.cheapest().orElseThrow().cost()).isEqualTo(14);
  }

  @Test
  void theTableGoesAsDeepAsItsFurthestState() {
    Solver<Integer, Integer> tree =
        Solver.of(1, n -> n < 8 ? List.of(2 * n, 2 * n + 1) : List.of(), n -> false);

    assertThat(tree.within(Limits.depth(3)).table().orElseThrow().progress().depth()).isEqualTo(3);
    assertThat(tree.within(Limits.depth(2)).table().isStopped()).isTrue();
  }

  @Test
  void anyLooksNoFurtherThanTheFirstGoal() {
    Solver<Integer, Integer> wide =
        Solver.of(0, n -> () -> Stream.iterate(1, m -> m + 1).iterator(), n -> n >= 3);

    Solution<Integer, Integer> found = wide.within(Limits.states(100)).any().orElseThrow();

    assertThat(found.moves()).containsExactly(3);
    assertThat(found.progress().states()).isEqualTo(4);
  }

  @Test
  void aFreeCycleMakesTheCountEndlessOnlyOnACheapestSolution() {
    assertThat(DETOUR.withCost((from, to) -> to == 1 ? 1 : 0).countCheapest().toString())
        .startsWith("impossible: there are endlessly many");
    assertThat(
            SolverTest.over(Map.of(0, List.of(2, 1), 2, List.of(2)), 0, 1)
                .withCost((from, to) -> 0)
                .countCheapest()
                .orElseThrow())
        .isOne();
  }

  @Test
  void anySolvesPegSolitaireInThousandsOfStates() {
    Grid<Character> board =
        Grid.parse("  ooo  \n  ooo  \nooooooo\nooo.ooo\nooooooo\n  ooo  \n  ooo  ");
    List<long[]> jumps = new ArrayList<>();
    for (Cell from : board.cells().toList()) {
      for (Direction way : Direction.values()) {
        List<Cell> line = List.of(from, from.step(way), from.step(way).step(way));
        if (line.stream().allMatch(cell -> board.contains(cell) && board.get(cell) != ' ')) {
          jumps.add(new long[] {bits(line.stream()), bits(line.stream().limit(2))});
        }
      }
    }
    Solver<Long, Long> solitaire =
        Solver.of(
                bits(board.cells().filter(cell -> board.get(cell) == 'o')),
                pegs ->
                    jumps.stream()
                        .filter(jump -> (pegs & jump[0]) == jump[1])
                        .map(jump -> pegs ^ jump[0])
                        .toList(),
                pegs -> pegs == bits(Stream.of(new Cell(3, 3))))
            .within(Limits.states(30_000));

    assertThat(solitaire.any().orElseThrow().moves()).hasSize(31);
    assertThat(solitaire.shortest().isStopped()).isTrue();
  }

  @Test
  void anyIsNotLostInAnEndlessBranch() {
    Solver<Integer, Integer> line = Solver.of(0, n -> List.of(n + 1, n - 1), n -> n == -40);

    assertThat(line.any().orElseThrow().moves()).hasSize(40);
    assertThat(line.withEstimate(n -> n < 0 ? 1 : 0).any().orElseThrow().moves()).hasSize(40);
  }

  @Test
  void deepeningKeepsWithinAMemoryThatStopsAStar() {
    Solver<Integer, Integer> tree =
        Solver.of(1, n -> List.of(2 * n, 2 * n + 1), n -> n == 40_000)
            .within(Limits.memory(1 << 20));

    assertThat(((Answer.Stopped<?>) tree.cheapest()).limit()).isEqualTo(Limit.MEMORY);
    assertThat(tree.withStrategy(Strategy.ITERATIVE_DEEPENING).cheapest().orElseThrow().cost())
        .isEqualTo(15);
    assertThat(tree.withStrategy(Strategy.ITERATIVE_DEEPENING).hint().orElseThrow()).isEqualTo(2);
  }

  @Test
  void noDepthOverflowsTheStackAndItsLimitStopsDeepening() {
    Solver<Integer, Integer> chain =
        Solver.of(0, n -> List.of(n + 1), n -> n == 100_000)
            .withEstimate(n -> 100_000 - n)
            .withStrategy(Strategy.ITERATIVE_DEEPENING);

    assertThat(chain.cheapest().orElseThrow().cost()).isEqualTo(100_000);
    assertThat(chain.any().orElseThrow().cost()).isEqualTo(100_000);
    assertThat(chain.countCheapest().orElseThrow()).isOne();
    assertThat(chain.table().orElseThrow().costToGo(0)).hasValue(100_000);
    for (Answer<?> answer :
        List.of(chain.within(Limits.depth(9)).cheapest(), chain.within(Limits.depth(9)).table())) {
      assertThat(((Answer.Stopped<?>) answer).limit()).isEqualTo(Limit.DEPTH);
    }
  }

  @Test
  void faultsAreNamedAlikeOnPackedAndPlainStates() {
    for (boolean packs : List.of(true, false)) {
      Solver<Spot, Integer> solver = Solver.of(new RandomPuzzle(3, packs));

      assertThatIllegalArgumentException()
          .isThrownBy(() -> solver.cheapest(move -> -1L))
          .withMessage("a cost cannot be negative, but 0 in Spot[number=0] costs -1");
      assertBlames("cost", () -> solver.cheapest(move -> 1L / move));
      assertBlames("estimate", solver.withEstimate(spot -> 1 / spot.number())::cheapest);
      assertBlames("pruning", solver.withPruning(spot -> spot.number() > 0 && fails())::table);
    }
    assertBlames("play", Solver.of(0, n -> List.of("up"), (n, up) -> 1 / n, n -> false)::any);
    assertBlames("moves", Solver.of(0, n -> List.of(1 / n), Integer::sum, n -> false)::any);
  }

  @Test
  void aCostThatDoesNotFitIsNeverReported() {
    Solver<Integer, Integer> dear = DETOUR.from(-1).withCost((from, to) -> Long.MAX_VALUE - 1);

    assertThatThrownBy(dear::countCheapest).isInstanceOf(ArithmeticException.class);
    assertThatThrownBy(() -> dear.table().orElseThrow().costToGo(-1))
        .isInstanceOf(ArithmeticException.class);
  }

  /** Returns a walk on the endless plane to the cell so far along the diagonal. */
  private static Solver<Cell, Cell> walk(int far) {
    return Solver.of(
        new Cell(0, 0),
        at -> Stream.of(Direction.values()).map(at::step).toList(),
        new Cell(far, far)::equals);
  }

  private static boolean fails() {
    throw new UnsupportedOperationException();
  }

  private static void assertBlames(String rule, Runnable question) {
    assertThatThrownBy(question::run)
        .isInstanceOfSatisfying(
            RuleException.class, thrown -> assertThat(thrown.rule()).isEqualTo(rule));
  }

  private static long bits(Stream<Cell> cells) {
    return cells.mapToLong(cell -> 1L << (7 * cell.y() + cell.x())).sum();
  }
}
