package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MonteCarloHorizonTest {
  private static final int END = 12;

  private static final GraphGame LINE = GraphGame.corridor(END, Status.wonBy(1));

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
  @CsvSource({"2001, 1", "2002, 0"})
  void aPlayoutCountsAsDrawnAfterTwoThousandMoves(int length, double value) {
    Opponent<Integer, Integer> opponent =
        MonteCarlo.of(GraphGame.corridor(length, Status.wonBy(1)), 1);

    assertThat(opponent.within(Limits.states(2_002)).choose(0).orElseThrow().value())
        .isEqualTo(value);
  }

  @Test
  void aGameThatOutlastsItsPlayoutsIsStillProved() {
    assertThat(MonteCarlo.of(LINE, 1).withEvaluation(3, (n, player) -> 0).choose(0).orElseThrow())
        .hasToString("1 (proved: won by player 1)");
  }

  // The winner is 0 for a draw. Move 1 ends the game at once, and move 2 is too long to prove.
  @ParameterizedTest
  @CsvSource({"0, 1, 2", "0, 0, 1", "0, 2, 1", "2, 2, 2"})
  void aSureResultIsTakenUnlessItIsALossOrTheGambleSeemsBetter(
      int sureWinner, int likelyWinner, int move) {
    GraphGame game = forkAt(0, sureWinner, likelyWinner);
    for (int seed = 0; seed < 6; seed++) {
      Choice<Integer> choice =
          MonteCarlo.of(game, seed).within(Limits.states(100)).choose(0).orElseThrow();

      assertThat(choice).hasToString(move + " (not proved)");
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 0", "2, -1"})
  void theOtherPlayerIsExpectedToChooseBetweenADrawAndAGambleLikewise(
      int likelyWinner, double value) {
    Opponent<Integer, Integer> opponent = MonteCarlo.of(forkAt(1, 0, likelyWinner), 1);

    assertThat(opponent.within(Limits.states(700)).choose(0).orElseThrow().value())
        .isCloseTo(value, within(0.2));
  }

  private static GraphGame forkAt(int fork, int sureWinner, int likelyWinner) {
    Map<Integer, Integer> winners = Map.of(fork + 1, sureWinner, 40, likelyWinner);
    return new GraphGame(
        n -> n == fork ? List.of(n + 1, n + 2) : List.of(n + 1),
        n ->
            !winners.containsKey(n)
                ? Status.turnOf(1 + n % 2)
                : winners.get(n) == 0 ? Status.drawn() : Status.wonBy(winners.get(n)));
  }

  /** An endless game whose rules take no time, as ten million of its moves are played. */
  private record Idling(List<Integer> moves, Step<Integer> step) implements Game<Integer, Integer> {
    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<Integer> moves(Integer state) {
      return moves;
    }

    @Override
    public Step<Integer> play(Integer state, Integer move) {
      return step;
    }

    @Override
    public Status status(Integer state) {
      return Status.playing();
    }
  }

  @Test
  void aLimitOnDepthAloneLeavesTheLastResortInPlace() {
    Choice<Integer> choice =
        MonteCarlo.of(new Idling(List.of(0, 1), Step.to(0)), 1)
            .within(Limits.depth(1000))
            .choose(0)
            .orElseThrow();

    assertThat(choice.limit()).contains(Limit.STATES);
    assertThat(choice.isProved()).isFalse();
    assertThat(choice.progress().states()).isEqualTo(10_000_000);
  }
}
