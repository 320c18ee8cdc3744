package io.github.movewright.design;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.search.Solution;
import io.github.movewright.search.Solver;
import io.github.movewright.search.Strategy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** A key, costs, a pruning and an inconsistent estimate at once, against every solution listed. */
class CombinedSettingsProperties {
  private static final long NO_WAY = 1L << 40;

  /** States 2n and 2n + 1 are mirror images in room n. The last room is the goal. */
  private static final class Mirrored {
    final int[][] targets;
    final long[][] costs;
    final long[] distance;

    Mirrored(Random random) {
      int rooms = 4 + random.nextInt(12);
      targets = new int[rooms][];
      costs = new long[rooms][];
      distance = new long[rooms];
      Arrays.setAll(targets, room -> random.ints(1 + random.nextInt(4), 0, 2 * rooms).toArray());
      Arrays.setAll(costs, room -> random.longs(targets[room].length, 1, 4).toArray());
      Arrays.fill(distance, 0, rooms - 1, NO_WAY);
      for (int step = 0; step < rooms * rooms; step++) {
        int state = 2 * (step % rooms);
        for (int move : isPruned(state) ? List.<Integer>of() : moves(state)) {
          distance[state / 2] = Math.min(distance[state / 2], costBy(state, move));
        }
      }
    }

    static boolean isPruned(int state) {
      return state / 2 == 2;
    }

    List<Integer> moves(int state) {
      return IntStream.range(0, targets[state / 2].length).boxed().toList();
    }

    int play(int state, int move) {
      return targets[state / 2][move] ^ (state & 1);
    }

    boolean isGoal(int state) {
      return state / 2 == targets.length - 1;
    }

    long costBy(int state, int move) {
      return costs[state / 2][move] + distance[play(state, move) / 2];
    }

    /** Adds the chance of each cheapest solution that goes on from a state. */
    void list(int state, int before, double chance, List<Double> chances) {
      if (isGoal(state)) {
        chances.add(chance);
      }
      long choices = moves(state).stream().filter(move -> play(state, move) != before).count();
      for (int move : moves(state)) {
        if (costBy(state, move) == distance[state / 2]) {
          list(play(state, move), state, chance / choices, chances);
        }
      }
    }
  }

  @Property(seed = "1", tries = 200)
  void everyQuestionAgreesWithTheList(@ForAll long seed, @ForAll boolean keyed) {
    Mirrored puzzle = new Mirrored(new Random(seed));
    Solver<Integer, Integer> plain =
        Solver.<Integer, Integer>of(0, puzzle::moves, puzzle::play, puzzle::isGoal)
            .withCost((state, move) -> puzzle.costs[state / 2][move])
            .withPruning(Mirrored::isPruned)
            .withEstimate(state -> state / 2 % 2 == 0 ? 0 : puzzle.distance[state / 2]);
    Solver<Integer, Integer> solver = keyed ? plain.withKey(state -> state / 2) : plain;
    List<Double> chances = new ArrayList<>();
    puzzle.list(0, -1, 1, chances);

    assertThat(solver.any().isImpossible()).isEqualTo(chances.isEmpty());
    assertThat(solver.countCheapest().orElseThrow()).isEqualTo(chances.size());
    for (Strategy strategy : Strategy.values()) {
      assertThat(
              solver.withStrategy(strategy).cheapest().map(Solution::cost).found().orElse(NO_WAY))
          .isEqualTo(puzzle.distance[0]);
    }
    assertThat(Rating.of(solver).found().map(rating -> Math.pow(2, -rating.bits())).orElse(0.0))
        .isCloseTo(chances.stream().mapToDouble(chance -> chance).sum(), within(1e-9));
  }
}
