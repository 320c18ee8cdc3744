package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.search.RandomPuzzle.Spot;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SolverProperties {
  @Property(seed = "1", tries = 500)
  void shortestSolutionsAreThoseOfAPlainSearch(@ForAll long seed, @ForAll boolean packs) {
    RandomPuzzle puzzle = new RandomPuzzle(seed, packs);
    List<List<Integer>> expected = puzzle.allShortest();
    Solver<Spot, Integer> solver = Solver.of(puzzle);

    assertThat(solver.shortest().found().map(Solution::moves))
        .isEqualTo(expected.stream().findFirst());
    assertThat(solver.shortest().isImpossible()).isEqualTo(expected.isEmpty());
    assertThat(solver.countShortest().orElseThrow()).isEqualTo(expected.size());
    assertThat(solver.allShortest().map(Solution::moves)).isEqualTo(expected);
    assertThat(solver.allShortest().findFirst()).isEqualTo(solver.shortest().found());
    solver.allShortest().forEach(solution -> assertPlays(puzzle, solution));
  }

  @Property(seed = "2", tries = 500)
  void cheapestIsThatOfAPlainSearchUnderAnyOptimisticEstimate(@ForAll long seed) {
    RandomPuzzle puzzle = new RandomPuzzle(seed, false);
    long[] distance = puzzle.distances(true);
    Optional<Long> expected = Optional.of(distance[0]).filter(cost -> cost < RandomPuzzle.NO_WAY);
    Solver<Spot, Integer> dijkstra = Solver.of(puzzle);
    Solver<Spot, Integer> inconsistent =
        dijkstra.withEstimate(spot -> spot.number() % 2 == 0 ? distance[spot.number()] : 0);

    for (Solver<Spot, Integer> solver : List.of(dijkstra, inconsistent)) {
      assertThat(solver.cheapest().found().map(Solution::cost)).isEqualTo(expected);
      solver.cheapest().found().ifPresent(solution -> assertPlays(puzzle, solution));
    }
  }

  @Property(seed = "3")
  void followingHintsCostsTheLeastAndNeverCircles(@ForAll long seed) {
    RandomPuzzle puzzle = new RandomPuzzle(seed, true);

    assertHintsCostTheLeast(puzzle, Solver.of(puzzle));
  }

  static void assertHintsCostTheLeast(RandomPuzzle puzzle, Solver<Spot, Integer> solver) {
    Spot spot = puzzle.start();
    long paid = 0;
    for (int hints = 0; hints < 400; hints++) {
      Optional<Integer> hint = solver.from(spot).hint().found();
      if (hint.isEmpty()) {
        break;
      }
      paid += puzzle.cost(spot, hint.get());
      spot = puzzle.play(spot, hint.get()).orElseThrow();
    }

    assertThat(puzzle.status(spot).isSolved() ? paid : RandomPuzzle.NO_WAY)
        .isEqualTo(puzzle.distances(true)[0]);
  }

  @Property(seed = "4", tries = 500)
  void aLimitStopsASearchButNeverChangesItsAnswer(
      @ForAll long seed,
      @ForAll boolean packs,
      @ForAll @IntRange(max = 60) int states,
      @ForAll @IntRange(max = 8) int depth) {
    Solver<Spot, Integer> free = Solver.of(new RandomPuzzle(seed, packs));
    Solver<Spot, Integer> bound = free.within(Limits.states(states).and(Limits.depth(depth)));

    assertSameOrStopped(free.shortest(), bound.shortest(), states, depth);
    assertSameOrStopped(free.cheapest(), bound.cheapest(), states, depth);
    assertSameOrStopped(free.countShortest(), bound.countShortest(), states, depth);
    assertSameOrStopped(
        free.graph().map(StateGraph::toDot), bound.graph().map(StateGraph::toDot), states, depth);
  }

  @Property(seed = "5")
  void theGraphMarksACheapestSolutionAndEveryHopelessState(@ForAll long seed) {
    RandomPuzzle puzzle = new RandomPuzzle(seed, false);
    long[] distance = puzzle.distances(true);
    StateGraph<Spot, Integer> graph = Solver.of(puzzle).graph().orElseThrow();
    long boldCost =
        graph
            .toDot()
            .lines()
            .filter(line -> line.contains("->") && line.contains("bold"))
            .map(line -> line.strip().split("\\D+"))
            .mapToLong(
                parts ->
                    puzzle.cost(
                        graph.states().get(Integer.parseInt(parts[0])), Integer.parseInt(parts[2])))
            .sum();

    assertThat(boldCost).isEqualTo(distance[0] % RandomPuzzle.NO_WAY);
    assertThat(graph.deadEnds())
        .containsAll(
            graph.states().stream()
                .filter(spot -> distance[spot.number()] == RandomPuzzle.NO_WAY)
                .toList());
    assertThat(Solver.of(puzzle).allShortest().flatMap(solution -> solution.states().stream()))
        .noneMatch(graph.deadEnds()::contains);
  }

  private static void assertSameOrStopped(Answer<?> free, Answer<?> bound, int states, int depth) {
    if (bound instanceof Answer.Stopped<?> stopped) {
      assertThat(stopped.limit()).isIn(Limit.STATES, Limit.DEPTH);
      assertThat(stopped.progress().states()).isLessThanOrEqualTo(states);
      assertThat(stopped.progress().depth()).isLessThanOrEqualTo(depth);
    } else {
      assertThat(bound).isEqualTo(free);
    }
  }

  static void assertPlays(RandomPuzzle puzzle, Solution<Spot, Integer> solution) {
    Spot spot = puzzle.start();
    long cost = 0;
    for (int i = 0; i < solution.moves().size(); i++) {
      assertThat(solution.states().get(i)).isEqualTo(spot);
      cost += puzzle.cost(spot, solution.moves().get(i));
      spot = puzzle.play(spot, solution.moves().get(i)).orElseThrow();
    }
    assertThat(solution.states()).last().isEqualTo(spot);
    assertThat(puzzle.status(spot).isSolved()).isTrue();
    assertThat(solution.cost()).isEqualTo(cost);
  }
}
