package io.github.movewright.search.internal.solve;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Packing;
import io.github.movewright.search.Limits;
import io.github.movewright.search.Solution;
import io.github.movewright.search.internal.solve.IterativeDeepeningAStar.TablePolicy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Random;
import java.util.function.ObjLongConsumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** The solver's tricks, each against a plain version. */
class SolverPartsProperties {
  private record Entry(long priority, long spent, int depth, int node) {}

  @Property(seed = "1", tries = 100)
  void theOpenListKeepsTheOrderOfAPriorityQueue(
      @ForAll long seed, @ForAll @IntRange(min = 1, max = 12) int keys) {
    Random random = new Random(seed);
    OpenList open = new OpenList(Limits.none().start());
    PriorityQueue<Entry> plain =
        new PriorityQueue<>(
            Comparator.comparingLong(Entry::priority)
                .thenComparingLong(entry -> -entry.spent)
                .thenComparingInt(Entry::depth)
                .thenComparingInt(Entry::node));
    List<Entry> removed = new ArrayList<>();
    List<Entry> expected = new ArrayList<>();
    for (int step = 0; step < 600 || !plain.isEmpty(); step++) {
      if (step < 600 && (plain.isEmpty() || random.nextInt(3) > 0)) {
        int node = random.nextInt(5) == 0 ? random.nextInt(step + 1) : step;
        Entry entry =
            new Entry(random.nextInt(keys), random.nextInt(keys), random.nextInt(2), node);
        plain.add(entry);
        open.add(entry.priority, entry.spent, entry.depth, entry.node);
      } else {
        expected.add(plain.remove());
        removed.add(
            new Entry(
                open.firstPriority(), open.firstSpent(), open.firstDepth(), open.firstNode()));
        open.removeFirst();
      }
    }

    assertThat(removed).isEqualTo(expected);
    assertThat(open.isEmpty()).isTrue();
  }

  @Property(seed = "2", tries = 400)
  void deepeningFindsTheFirstCheapestSolutionHoweverSmallItsTable(
      @ForAll long seed,
      @ForAll @IntRange(min = 1, max = 8) int tableSize,
      @ForAll @IntRange(min = 1, max = 12) int leastWork) {
    Random random = new Random(seed);
    int size = 2 + random.nextInt(14);
    int[][] costs = new int[size][];
    Arrays.setAll(costs, from -> random.ints(size, -8, 3).toArray()); // a negative one is no move
    SearchProblem<Integer, Integer> problem =
        SearchProblem.<Integer, Integer>of(
                0,
                "moves",
                from ->
                    IntStream.range(0, size).filter(to -> costs[from][to] >= 0).boxed().toList(),
                (from, to) -> to,
                spot -> spot == size - 1)
            .withCost((from, to) -> costs[from][to]);
    List<List<Integer>> paths = new ArrayList<>();
    addSimplePaths(List.of(0), costs, paths);

    for (var form : List.of(problem, problem.withKey(String::valueOf))) {
      assertThat(
              new PuzzleSearch<>(form, Limits.none().start())
                  .cheapestByDeepening(new TablePolicy(tableSize, leastWork))
                  .map(Solution::states))
          .isEqualTo(paths.stream().min(Comparator.comparingInt(path -> costOf(path, costs))));
    }
  }

  @Property(seed = "3", tries = 20)
  void aSpaceThatWasClearedFindsItsNewStatesAndNoOldOne(
      @ForAll @IntRange(min = 1, max = 3_000) int count, @ForAll boolean keyed) {
    SearchProblem<Long, Long> problem =
        SearchProblem.<Long, Long>of(0L, "moves", n -> List.of(), (n, next) -> next, n -> false);
    var objects =
        new ObjectStateSpace<>(
            keyed ? problem.withKey(String::valueOf) : problem,
            problem.rules,
            Limits.none().start());
    var packed = new PackedStateSpace<>(problem, new Numbers(), Limits.none().start());
    objects.clear();
    packed.clear();

    for (long state = 1; state <= count; state++) {
      objects.intern(state, StateSpace.NONE);
      packed.intern(state, StateSpace.NONE);
    }

    for (StateSpace<Long, Long> space : List.of(objects, packed)) {
      assertThat(LongStream.rangeClosed(0, count).mapToObj(space::find))
          .isEqualTo(IntStream.range(StateSpace.NONE, count).boxed().toList());
    }
  }

  private static void addSimplePaths(List<Integer> path, int[][] costs, List<List<Integer>> paths) {
    int last = path.get(path.size() - 1);
    if (last == costs.length - 1) {
      paths.add(path);
      return;
    }
    for (int next = 0; next < costs.length; next++) {
      if (costs[last][next] >= 0 && !path.contains(next)) {
        addSimplePaths(Stream.concat(path.stream(), Stream.of(next)).toList(), costs, paths);
      }
    }
  }

  private static int costOf(List<Integer> path, int[][] costs) {
    return IntStream.range(1, path.size()).map(i -> costs[path.get(i - 1)][path.get(i)]).sum();
  }

  private static final class Numbers implements Packing<Long, Long> {
    @Override
    public long pack(Long state) {
      return state;
    }

    @Override
    public Long unpack(long state) {
      return state;
    }

    @Override
    public void successors(long state, ObjLongConsumer<Long> next) {}

    @Override
    public boolean isSolved(long state) {
      return false;
    }
  }
}
