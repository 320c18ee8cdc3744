package io.github.movewright.search;

import static io.github.movewright.search.RandomPuzzle.NO_WAY;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.search.RandomPuzzle.Spot;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongUnaryOperator;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The table, the strategies, the counts and pruning, each against a plain search. */
class SolverQuestionsProperties {
  @Property(seed = "1", tries = 150)
  void theTableKnowsEveryStatesWayToGo(
      @ForAll long seed, @ForAll boolean packs, @ForAll boolean costed) {
    RandomPuzzle puzzle = new RandomPuzzle(seed, packs);
    Solver<Spot, Integer> solver = Solver.of(costed ? puzzle : puzzle.withoutCosts());
    long[] distance = puzzle.distances(costed);
    StateTable<Spot, Integer> table = solver.table().orElseThrow();

    assertThat(table.states()).isEqualTo(solver.graph().orElseThrow().states());
    for (Spot spot : table.states().toList()) {
      assertThat(table.costToGo(spot).orElse(NO_WAY)).isEqualTo(distance[spot.number()]);
      assertThat(table.canWin(spot)).isEqualTo(distance[spot.number()] < NO_WAY);
      List<Integer> best = new ArrayList<>();
      for (int move : table.canWin(spot) ? puzzle.moves(spot) : List.<Integer>of()) {
        Spot next = puzzle.play(spot, move).orElseThrow();
        long cost = costed ? puzzle.cost(spot, move) : 1;
        if (cost + distance[next.number()] == distance[spot.number()]
            && (cost > 0 || table.movesToGo(next).getAsInt() < table.movesToGo(spot).getAsInt())) {
          best.add(move);
        }
      }
      assertThat(table.bestMoves(spot)).isEqualTo(best);
      assertThat(best.isEmpty()).isEqualTo(table.movesToGo(spot).orElse(0) == 0);
    }
    assertThat(table.movesToGo(puzzle.start()).orElse(-1))
        .isEqualTo(solver.cheapest().found().map(best -> best.moves().size()).orElse(-1));
  }

  @Property(seed = "2", tries = 300)
  void eachStrategyFindsTheCheapestUnderAnyOptimisticEstimate(@ForAll long seed) {
    RandomPuzzle puzzle = new RandomPuzzle(seed, true);
    long[] distance = puzzle.distances(true);
    Solver<Spot, Integer> packed = Solver.of(puzzle);
    Solver<Spot, Integer> plain = Solver.of(new RandomPuzzle(seed, false));
    ToLongFunction<Spot> erratic = spot -> spot.number() % 2 == 0 ? distance[spot.number()] : 0;
    LongUnaryOperator packedErratic =
        state -> erratic.applyAsLong(puzzle.packing().orElseThrow().unpack(state));

    for (Strategy strategy : Strategy.values()) {
      Answer<Solution<Spot, Integer>> answer =
          plain.withEstimate(erratic).withStrategy(strategy).cheapest();
      assertThat(answer.found().map(Solution::cost).orElse(NO_WAY)).isEqualTo(distance[0]);
      assertThat(answer.isImpossible()).isEqualTo(distance[0] == NO_WAY);
      answer.found().ifPresent(solution -> SolverProperties.assertPlays(puzzle, solution));
      for (Solver<Spot, Integer> twin :
          List.of(
              packed.withEstimate(erratic),
              packed.withPackedEstimate(packedErratic),
              packed.withPackedEstimate(packedErratic).withCost(puzzle::cost),
              packed.withPackedEstimate(packedErratic).withKey(Spot::number))) {
        assertThat(twin.withStrategy(strategy).cheapest()).isEqualTo(answer);
      }
      assertThat(packed.withStrategy(strategy).cheapest(move -> (long) move))
          .isEqualTo(plain.withStrategy(strategy).cheapest(move -> (long) move));
    }
  }

  @Property(seed = "3", tries = 200)
  void deepeningHintsCostTheLeastAndNeverCircle(@ForAll long seed, @ForAll boolean packs) {
    RandomPuzzle puzzle = new RandomPuzzle(seed, packs);
    Solver<Spot, Integer> solver = Solver.of(puzzle).withStrategy(Strategy.ITERATIVE_DEEPENING);

    SolverProperties.assertHintsCostTheLeast(puzzle, solver);
  }

  @Property(seed = "4", tries = 300)
  void anyFindsASolutionWheneverThereIsOneWithinTheDepth(
      @ForAll long seed, @ForAll boolean packs, @ForAll @IntRange(max = 9) int depth) {
    RandomPuzzle puzzle = new RandomPuzzle(seed, packs);
    long fewest = puzzle.distances(false)[0];
    Solver<Spot, Integer> blind = Solver.of(puzzle);

    for (var solver : List.of(blind, blind.withEstimate(spot -> spot.number() * 7919L % 100))) {
      assertThat(solver.any().isImpossible()).isEqualTo(fewest == NO_WAY);
      solver.any().found().ifPresent(solution -> SolverProperties.assertPlays(puzzle, solution));
      Answer<Solution<Spot, Integer>> bound = solver.within(Limits.depth(depth)).any();
      assertThat(bound.isFound()).isEqualTo(fewest <= depth);
      assertThat(bound.isImpossible() && fewest < NO_WAY).isFalse();
      bound.found().ifPresent(found -> assertThat(found.moves()).hasSizeLessThanOrEqualTo(depth));
    }
  }

  @Property(seed = "5", tries = 500)
  void cheapestSolutionsAreCountedUnlessTheyAreEndless(@ForAll long seed, @ForAll boolean packs) {
    RandomPuzzle puzzle = new RandomPuzzle(seed, packs);
    long[] distance = puzzle.distances(true);
    Solver<Spot, Integer> blind = Solver.of(puzzle);

    for (var solver :
        List.of(blind, blind.withEstimate(spot -> spot.number() % 2 * distance[spot.number()]))) {
      assertThat(solver.countCheapest().found().map(BigInteger::longValueExact))
          .isEqualTo(puzzle.countCheapest());
    }
  }

  @Property(seed = "6", tries = 150)
  void pruningGivesTheAnswersOfThePuzzleWithoutThoseStates(
      @ForAll long seed, @ForAll boolean packs) {
    RandomPuzzle puzzle = new RandomPuzzle(seed, packs);
    Predicate<Spot> hopeless = spot -> spot.number() % 4 == 3;
    Solver<Spot, Integer> pruned = Solver.of(puzzle).withPruning(hopeless);
    Solver<Spot, Integer> without =
        Solver.<Spot, Integer>of(
                puzzle.start(),
                spot ->
                    puzzle.moves(spot).stream()
                        .filter(move -> !hopeless.test(puzzle.play(spot, move).orElseThrow()))
                        .toList(),
                (spot, move) -> puzzle.play(spot, move).orElseThrow(),
                spot -> puzzle.status(spot).isSolved())
            .withCost(puzzle::cost);

    questions()
        .forEach(
            ask -> assertThat(ask.apply(pruned).found()).isEqualTo(ask.apply(without).found()));
    assertThat(pruned.allShortest().toList()).isEqualTo(without.allShortest().toList());
  }

  @Property(seed = "7", tries = 300)
  void aLimitStopsAQuestionButNeverChangesItsAnswer(
      @ForAll long seed, @ForAll boolean packs, @ForAll @IntRange(max = 80) int states) {
    Solver<Spot, Integer> free = Solver.of(new RandomPuzzle(seed, packs));

    for (var ask : questions()) {
      Answer<?> bound = ask.apply(free.within(Limits.states(states)));
      if (bound instanceof Answer.Stopped<?> stopped) {
        assertThat(stopped.progress().states()).isEqualTo(states);
      } else {
        assertThat(bound).isEqualTo(ask.apply(free));
      }
    }
  }

  private static List<Function<Solver<Spot, Integer>, Answer<?>>> questions() {
    return List.of(
        Solver::shortest,
        solver -> solver.cheapest(),
        solver -> solver.withStrategy(Strategy.ITERATIVE_DEEPENING).cheapest(),
        Solver::any,
        Solver::hint,
        Solver::countShortest,
        Solver::countCheapest,
        solver -> solver.graph().map(StateGraph::states),
        solver -> solver.table().map(table -> table.states().map(table::bestMoves).toList()));
  }
}
