package io.github.movewright.river;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.laws.Laws;
import io.github.movewright.search.Solution;
import io.github.movewright.search.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** History rules against trying every sequence of crossings, which needs no state at all. */
class HistoryProperties {
  private static final int MOST_TRIPS = 5;

  /** Two random automata that read the trips. People and crews are bits; banks are 0 to 2. */
  private record Puzzle(long seed, int people, int seats, boolean island) {
    static Puzzle of(long seed) {
      Random random = new Random(seed);
      boolean island = random.nextInt(3) == 0;
      return new Puzzle(seed, 3 + random.nextInt(island ? 1 : 2), 2 + random.nextInt(2), island);
    }

    /** Returns an automaton's next value, or -1 to refuse. */
    int next(int rule, int value, int crew, int from, int to) {
      long question = List.of(rule, value, crew, from, to).hashCode();
      return new Random(seed ^ (question * 0x9E3779B97F4A7C15L)).nextInt(5) - 1;
    }

    static long cost(int crew, int to) {
      return crew + to;
    }

    River<Integer> river() {
      River.Builder<Integer> builder =
          River.builder(Group.copyOf(IntStream.range(0, people).boxed().toList()))
              .seats(seats)
              .history("too long", Validators.atMostTrips(MOST_TRIPS))
              .cost(move -> cost(bits(move.crew()), move.destination().orElseThrow().ordinal()));
      for (int rule : new int[] {0, 1}) {
        builder.history(
            "automaton",
            rule,
            (value, crew, from, to) ->
                Optional.of(next(rule, value, bits(crew), from.ordinal(), to.ordinal()))
                    .filter(next -> next >= 0));
      }
      return (island ? builder.island(River.DirectTrips.ALLOWED) : builder).build();
    }

    private static int bits(Group<Integer> crew) {
      return crew.sum(person -> 1 << person);
    }

    /** Returns the costs of all solutions, by their length. */
    List<LongSummaryStatistics> solutions() {
      List<LongSummaryStatistics> found = new ArrayList<>();
      IntStream.rangeClosed(0, MOST_TRIPS).forEach(any -> found.add(new LongSummaryStatistics()));
      extend(new int[] {(1 << people) - 1, 0, 0}, 0, new int[] {0, 1}, 0, 0, found);
      return found;
    }

    private void extend(
        int[] banks,
        int boat,
        int[] values,
        int trips,
        long cost,
        List<LongSummaryStatistics> found) {
      if (banks[0] + banks[1] == 0) {
        found.get(trips).accept(cost);
        return;
      }
      for (int crew = banks[boat];
          crew > 0 && trips < MOST_TRIPS;
          crew = (crew - 1) & banks[boat]) {
        for (int to = 0; to < 3; to += island ? 1 : 2) {
          int[] next = {next(0, values[0], crew, boat, to), next(1, values[1], crew, boat, to)};
          if (to != boat && Integer.bitCount(crew) <= seats && next[0] >= 0 && next[1] >= 0) {
            int[] after = banks.clone();
            after[boat] -= crew;
            after[to] += crew;
            extend(after, to, next, trips + 1, cost + cost(crew, to), found);
          }
        }
      }
    }
  }

  @Property(seed = "1", tries = 80)
  void everyQuestionAgreesWithTryingAllSequences(@ForAll long seed) {
    Puzzle puzzle = Puzzle.of(seed);
    List<LongSummaryStatistics> byLength = puzzle.solutions();
    Optional<LongSummaryStatistics> shortest =
        byLength.stream().filter(costs -> costs.getCount() > 0).findFirst();
    Solver<Banks<Integer>, Crossing<Integer>> packed = Solver.of(puzzle.river());

    for (var solver : List.of(packed, packed.withKey(state -> state))) {
      assertThat(solver.shortest().found().map(solution -> solution.moves().size()))
          .isEqualTo(shortest.map(byLength::indexOf));
      assertThat(solver.countShortest().orElseThrow().longValue())
          .isEqualTo(shortest.map(LongSummaryStatistics::getCount).orElse(0L));
      assertThat(solver.cheapest().found().map(Solution::cost).orElse(Long.MAX_VALUE))
          .isEqualTo(
              byLength.stream().mapToLong(LongSummaryStatistics::getMin).min().orElseThrow());
    }
  }

  @Property(seed = "2", tries = 20)
  void theyKeepTheLawsAlsoByHand(@ForAll long seed, @ForAll List<Integer> choices) {
    River<Integer> river = Puzzle.of(seed).river();

    Laws.of(river).check(choices);
    Laws.of(HandPlay.of(river)).check(choices);
  }
}
