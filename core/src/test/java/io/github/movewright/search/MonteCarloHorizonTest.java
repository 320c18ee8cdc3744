package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Status;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MonteCarloHorizonTest {
  private static final int END = 12;

  /** A line of single moves, at whose end player 1 wins. */
  private static final RandomGraphGame LINE =
      new RandomGraphGame(
          IntStream.rangeClosed(0, END)
              .mapToObj(state -> state == END ? Status.wonBy(1) : Status.turnOf(1 + state % 2))
              .toList(),
          IntStream.rangeClosed(0, END)
              .mapToObj(state -> state == END ? List.<Integer>of() : List.of(state + 1))
              .toList(),
          List.of());

  @ParameterizedTest
  @CsvSource({"11, 0, false", "12, 1, true"})
  void neitherTheTreeNorARandomGameSeesPastTheLimitOnDepth(
      int depth, double value, boolean proved) {
    MonteCarlo<Integer, Integer> opponent = MonteCarlo.of(LINE, 1).within(Limits.depth(depth));
    Choice<Integer> searchedOut = opponent.choose(0).orElseThrow();
    Choice<Integer> afterOneGame =
        opponent.within(Limits.depth(depth).and(Limits.states(END + 1))).choose(0).orElseThrow();

    assertThat(searchedOut.isProved()).isEqualTo(proved);
    assertThat(searchedOut.value()).isEqualTo(value);
    assertThat(afterOneGame.value()).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource({"1, 2", "2, 1"})
  void aSureDrawIsTakenOverALikelyLossButNotOverALikelyWin(int likelyWinner, int move) {
    List<Status> statuses = new ArrayList<>(LINE.statuses());
    List<List<Integer>> exits = new ArrayList<>(LINE.exits());
    statuses.set(1, Status.drawn());
    statuses.set(END, Status.wonBy(likelyWinner));
    exits.set(0, List.of(1, 2));
    exits.set(1, List.of());

    Choice<Integer> choice =
        MonteCarlo.of(new RandomGraphGame(statuses, exits, List.of()), 1)
            .within(Limits.states(3 * END))
            .choose(0)
            .orElseThrow();

    assertThat(choice.isProved()).isFalse();
    assertThat(choice.move()).isEqualTo(move);
  }

  @Test
  void aLimitOnDepthAloneLeavesTheLastResortInPlace() {
    RandomGraphGame endless =
        new RandomGraphGame(
            List.of(Status.turnOf(1), Status.turnOf(2)),
            List.of(List.of(0, 1), List.of(0, 1)),
            List.of());

    Choice<Integer> choice =
        MonteCarlo.of(endless, 1).within(Limits.depth(1000)).choose(0).orElseThrow();

    assertThat(choice.progress().states()).isEqualTo(10_000_000);
  }
}
