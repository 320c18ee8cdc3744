package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Game;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void withNoLimitOrOneOnDepthAloneAnEndlessGameStillEnds(boolean limitsDepth) {
    Choice<Integer> choice =
        MonteCarlo.of(new Idling(List.of(0, 1), Step.to(0)), 1)
            .within(limitsDepth ? Limits.depth(1000) : Limits.none())
            .choose(0)
            .orElseThrow();

    assertThat(choice.limit()).contains(Limit.STATES);
    assertThat(choice.isProved()).isFalse();
    assertThat(choice.progress().states()).isEqualTo(10_000_000);
  }
}
