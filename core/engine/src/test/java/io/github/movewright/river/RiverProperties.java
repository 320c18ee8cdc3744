package io.github.movewright.river;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.laws.Laws;
import io.github.movewright.search.Solution;
import io.github.movewright.search.Solver;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RiverProperties {
  /** Random rules on a random cast, with a search of their own that uses none of the engine. */
  private static final class Puzzle {
    final long seed;
    final List<Integer> people;
    final int seats;
    final int island;
    final Bank fussy;

    Puzzle(long seed) {
      this.seed = seed;
      Random random = new Random(seed);
      people = random.ints(1 + random.nextInt(6), 0, 4).sorted().boxed().toList();
      seats = 1 + random.nextInt(3);
      island = Math.max(random.nextInt(4) - 1, 0);
      fussy = random.nextBoolean() ? Bank.NEAR : Bank.FAR;
    }

    boolean allows(String rule, List<Integer> sorted) {
      boolean atStart = rule.endsWith("bank") && sorted.equals(people);
      return atStart
          || new Random(seed ^ (31L * rule.hashCode() + sorted.hashCode()) * 0x9E3779B97F4A7C15L)
                  .nextInt(10)
              > 0;
    }

    boolean allows(String rule, Group<Integer> group) {
      List<Integer> sorted = new ArrayList<>();
      group
          .distinct()
          .forEach(one -> sorted.addAll(java.util.Collections.nCopies(group.count(one), one)));
      return allows(rule, sorted);
    }

    River<Integer> river() {
      River.Builder<Integer> builder =
          River.builder(Group.copyOf(people))
              .seats(seats)
              .bank("any bank", group -> allows("any bank", group))
              .bank(fussy, "one bank", group -> allows("one bank", group))
              .boat("boat", group -> allows("boat", group))
              .crossing("crew", group -> allows("crew", group))
              .trip("trip", (crew, from, to) -> allows(from.name() + to.name(), crew));
      return (island == 0 ? builder : builder.island(River.DirectTrips.values()[island - 1]))
          .build();
    }

    /** Returns the fewest crossings and the number of ways, or -1 and 0. */
    List<Long> solve() {
      Map<Spread, Long> layer = Map.of(new Spread(List.of(people, List.of(), List.of()), 0), 1L);
      Set<Spread> seen = new HashSet<>();
      Spread goal = new Spread(List.of(List.of(), List.of(), people), 2);
      for (long depth = 0; !layer.isEmpty(); depth++) {
        if (layer.containsKey(goal)) {
          return List.of(depth, layer.get(goal));
        }
        seen.addAll(layer.keySet());
        Map<Spread, Long> below = new HashMap<>();
        layer.forEach(
            (spread, ways) ->
                successors(spread).forEach(next -> below.merge(next, ways, Long::sum)));
        below.keySet().removeAll(seen);
        layer = below;
      }
      return List.of(-1L, 0L);
    }

    private Set<Spread> successors(Spread now) {
      Set<Spread> successors = new HashSet<>();
      List<Integer> here = now.banks.get(now.boat);
      for (int chosen = 1; chosen < 1 << here.size(); chosen++) {
        List<Integer> crew = new ArrayList<>();
        List<Integer> left = new ArrayList<>();
        for (int i = 0; i < here.size(); i++) {
          ((chosen >> i & 1) == 1 ? crew : left).add(here.get(i));
        }
        for (int to = 0; to < 3; to++) {
          List<List<Integer>> banks = new ArrayList<>(now.banks);
          banks.set(now.boat, left);
          banks.set(
              to,
              java.util.stream.Stream.concat(banks.get(to).stream(), crew.stream())
                  .sorted()
                  .toList());
          if (maySail(crew, now.boat, to)
              && List.of(0, 1, 2).stream().allMatch(bank -> mayStand(banks.get(bank), bank))) {
            successors.add(new Spread(banks, to));
          }
        }
      }
      return successors;
    }

    private boolean maySail(List<Integer> crew, int from, int to) {
      boolean direct = from != 1 && to != 1;
      return from != to
          && (direct ? island < 2 : island > 0)
          && crew.size() <= seats
          && allows("boat", crew)
          && allows("crew", crew)
          && allows(Bank.values()[from].name() + Bank.values()[to].name(), crew);
    }

    private boolean mayStand(List<Integer> group, int bank) {
      return group.isEmpty()
          || (allows("any bank", group) && (bank != fussy.ordinal() || allows("one bank", group)));
    }
  }

  private record Spread(List<List<Integer>> banks, int boat) {}

  @Property(seed = "1", tries = 400)
  void bothPathsAgreeWithAPlainSearch(@ForAll long seed) {
    Puzzle puzzle = new Puzzle(seed);
    Solver<Banks<Integer>, Crossing<Integer>> packed = Solver.of(puzzle.river());
    Solver<Banks<Integer>, Crossing<Integer>> unpacked = packed.withKey(state -> state);

    assertThat(
            List.of(
                packed.shortest().map(Solution::cost).found().orElse(-1L),
                packed.countShortest().orElseThrow().longValue()))
        .isEqualTo(puzzle.solve());
    assertThat(unpacked.shortest()).isEqualTo(packed.shortest());
    assertThat(unpacked.countShortest()).isEqualTo(packed.countShortest());
  }

  @Property(seed = "2", tries = 60)
  void riversKeepTheLaws(@ForAll long seed, @ForAll List<Integer> choices) {
    River<Integer> river = new Puzzle(seed).river();

    Laws.of(river).check(choices);
    Laws.of(HandPlay.of(river)).check(choices);
  }

  @Property(seed = "3", tries = 100)
  void playByHandAllowsExactlyTheSameCrossings(@ForAll long seed) {
    River<Integer> river = new Puzzle(seed).river();
    Solver<Mooring<Integer>, BoatMove<Integer>> byHand = Solver.of(HandPlay.of(river));

    assertThat(
            byHand
                .cheapest(move -> move instanceof BoatMove.CastOff ? 1 : 0)
                .found()
                .map(Solution::cost))
        .isEqualTo(Solver.of(river).shortest().found().map(Solution::cost));
  }
}
