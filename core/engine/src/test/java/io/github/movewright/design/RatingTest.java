package io.github.movewright.design;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.grid.Cell;
import io.github.movewright.river.Group;
import io.github.movewright.river.River;
import io.github.movewright.search.Answer;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solution;
import io.github.movewright.search.Solver;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RatingTest {
  /** Spot 0 is the start, the last is the goal, and a move is an index among a spot's targets. */
  private record Maze(int[][] targets) {
    static Maze random(long seed) {
      Random random = new Random(seed);
      int[][] targets = new int[2 + random.nextInt(9)][];
      Arrays.setAll(targets, spot -> random.ints(random.nextInt(5), 0, targets.length).toArray());
      return new Maze(targets);
    }

    Solver<Integer, Integer> solver() {
      return Solver.of(
          0,
          spot -> IntStream.range(0, targets[spot].length).boxed().toList(),
          (spot, move) -> targets[spot][move],
          spot -> spot == targets.length - 1);
    }

    double chanceOf(List<Integer> spots) {
      double chance = 1;
      for (int i = 0; i + 1 < spots.size(); i++) {
        int before = i == 0 ? -1 : spots.get(i - 1);
        chance /= Arrays.stream(targets[spots.get(i)]).filter(next -> next != before).count();
      }
      return chance;
    }
  }

  @Property(seed = "1", tries = 300)
  void theFiguresAreThoseOfEveryBestSolutionListed(@ForAll long seed) {
    Maze maze = Maze.random(seed);
    Solver<Integer, Integer> solver = maze.solver();
    List<List<Integer>> best = solver.allShortest().map(Solution::states).toList();
    List<Integer> states = solver.graph().orElseThrow().states();
    long hopeless = states.stream().filter(s -> solver.from(s).shortest().isImpossible()).count();

    assertThat(Rating.of(solver).isImpossible()).isEqualTo(best.isEmpty());
    Rating.of(solver)
        .found()
        .ifPresent(
            rating -> {
              assertThat(rating.moves()).isEqualTo(best.get(0).size() - 1);
              assertThat(rating.solutions()).isEqualTo(best.size());
              assertThat(rating.states()).isEqualTo(states.size());
              assertThat(rating.hopelessShare()).isEqualTo((double) hopeless / states.size());
              assertThat(Math.pow(2, -rating.bits()))
                  .isCloseTo(best.stream().mapToDouble(maze::chanceOf).sum(), within(1e-9));
            });
  }

  @Test
  void wolfGoatAndCabbageHasOneBit() {
    River<String> river =
        River.builder(Group.of("farmer", "wolf", "goat", "cabbage"))
            .seats(2)
            .crossing("rows", crew -> crew.has("farmer"))
            .bank("eaten", g -> g.has("farmer") || !g.has("goat") || g.size() == 1)
            .build();
    Rating rating = Rating.of(Solver.of(river)).orElseThrow();

    assertThat(rating.bits()).isEqualTo(1);
    assertThat(rating).hasToString("1.0 bits: 7 moves, 2 best solutions, 10 states, 0% hopeless");
  }

  @Test
  void aKeyChangesOnlyTheCountsOfStates() {
    Solver<Integer, Integer> line =
        Solver.of(0, n -> List.of(n - 1, n + 1, -n), n -> Math.abs(n) == 4);
    Rating plain = Rating.of(line).orElseThrow();
    Rating keyed = Rating.of(line.withKey(Math::abs)).orElseThrow();

    assertThat(plain.bits()).isCloseTo(3 + Math.log(1.5) / Math.log(2), within(1e-9));
    assertThat(keyed.bits()).isEqualTo(plain.bits());
    assertThat(keyed.solutions()).isEqualTo(plain.solutions()).isEqualTo(2);
    assertThat(List.of(plain.states(), keyed.states())).containsExactly(9L, 5L);
  }

  @Test
  void aLongSolutionKeepsItsBitsAndAPrunedMoveIsStillAChoice() {
    Solver<Integer, Integer> ledge =
        Solver.of(0, n -> List.of(n + 1, -1), n -> n == 3000).withPruning(n -> n < 0);

    assertThat(Rating.of(ledge).orElseThrow().bits()).isCloseTo(3000, within(1e-6));
    assertThat(Rating.of(ledge.within(Limits.states(10))).isStopped()).isTrue();
    assertThat(Rating.of(ledge.from(3000)).orElseThrow())
        .hasToString("0.0 bits: 0 moves, 1 best solution, 1 state, 0% hopeless");
  }

  @Test
  void solutionsAreCountedWithoutFollowingEach() {
    Solver<Cell, Cell> blocks =
        Solver.of(
                new Cell(0, 0),
                at -> List.of(at.plus(1, 0), at.plus(0, 1)),
                new Cell(20, 20)::equals)
            .withPruning(at -> at.x() > 20 || at.y() > 20);

    for (var solver : List.of(blocks, blocks.withCost((from, to) -> 0))) {
      Rating rating = Rating.of(solver).orElseThrow();
      assertThat(rating.solutions()).isEqualTo(137_846_528_820L); // 40 choose 20
      assertThat(rating.bits())
          .isCloseTo(40 - Math.log(137_846_528_820.0) / Math.log(2), within(1e-6));
    }
  }

  @Test
  void theLimitsAlsoCoverTheWorkAfterTheTable() {
    Set<Integer> asked = new HashSet<>();
    Solver<Integer, Integer> interruptedLate =
        Solver.of(
            0,
            n -> {
              if (!asked.add(n)) {
                Thread.currentThread().interrupt();
              }
              return List.of(n + 1);
            },
            n -> n == 1000);
    List<Integer> many = IntStream.rangeClosed(1, 5000).boxed().toList();
    Solver<Integer, Integer> wide =
        Solver.of(0, n -> n == 0 ? many : List.of(-1), n -> n < 0).within(Limits.memory(1 << 20));

    Answer<Rating> interrupted = Rating.of(interruptedLate);

    assertThat(Thread.interrupted()).isTrue();
    assertThat(interrupted.isStopped()).isTrue();
    assertThat(wide.table().isFound()).isTrue();
    assertThat(Rating.of(wide).isStopped()).isTrue();
  }

  @Test
  void aPuzzleThatCanBeWonIsNeverCalledWhollyHopeless() {
    List<Integer> many = IntStream.rangeClosed(1, 999).boxed().toList();
    Solver<Integer, Integer> lottery = Solver.of(0, n -> n == 0 ? many : List.of(), n -> n == 7);

    assertThat(Rating.of(lottery).orElseThrow())
        .hasToString("10.0 bits: 1 move, 1 best solution, 1000 states, 99% hopeless");
  }

  @Test
  void costsChooseTheBestSolutionsAndAFreeCycleIsNone() {
    Solver<Integer, Integer> maze =
        new Maze(new int[][] {{0, 1, 2}, {2}, {}})
            .solver()
            .withCost((spot, move) -> spot == 1 ? 3 : 3L * move);

    assertThat(Rating.of(maze).orElseThrow())
        .hasToString("0.6 bits: 1 move costing 6, 2 best solutions, 3 states, 0% hopeless");
  }
}
