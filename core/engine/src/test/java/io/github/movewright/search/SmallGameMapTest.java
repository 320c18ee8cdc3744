package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Status;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The map on which opponents solve a game that can circle keeps to their limits, and is exact. */
class SmallGameMapTest {
  @Test
  void rollsWithManyOutcomesCostNoMoreThanTheLimitSuggests() {
    // Move 0 waits, and move 1 leads to any of 600 places.
    long[] played = {0};
    DiceGame game =
        new DiceGame(
            at -> at == 1 ? Status.solved() : Status.playing(),
            2,
            (at, move, dice) -> {
              played[0]++;
              return move == 0 ? at : dice.below(600);
            });

    MonteCarlo.of(game, 1).within(Limits.states(20_000)).choose(game.start()).orElseThrow();

    assertThat(played[0]).isLessThan(20_000 * 8);
  }

  @Test
  void aMapThatOutgrowsTheMemoryLeavesSomeForTheSearch() {
    // Nobody leaves the ring from 3 on. From 0, the move to 1 wins.
    GraphGame game =
        new GraphGame(
            n -> n == 0 ? List.of(3, 1) : n == 1 ? List.of(2) : ring(n),
            n -> n == 2 ? Status.wonBy(1) : Status.turnOf(n == 0 ? 1 : 2));
    Limits limits = Limits.states(100_000).and(Limits.memory(200_000));

    for (Opponent<Integer, Integer> opponent :
        List.of(AlphaBeta.of(game), MonteCarlo.of(game, 1))) {
      assertThat(opponent.within(limits).choose(0).orElseThrow().outcome())
          .contains(Status.wonBy(1));
    }
  }

  @Test
  void aLongerWayIsTakenForOnePointInATrillion() {
    GraphGame line =
        new GraphGame.Scored(
            n -> List.of(n - 1, n + 1),
            n -> n == -1 || n == 5 ? Status.solved() : Status.playing(),
            1,
            (end, player) -> end == 5 ? 1e12 + 1 : 1e12);

    for (Opponent<Integer, Integer> opponent :
        List.of(AlphaBeta.of(line), MonteCarlo.of(line, 1))) {
      assertThat(opponent.within(Limits.states(10_000)).choose(0).orElseThrow().value())
          .isEqualTo(1e12 + 1);
    }
  }

  private static List<Integer> ring(int n) {
    return IntStream.of(1, 9_999).mapToObj(step -> 3 + (n - 3 + step) % 10_000).toList();
  }
}
