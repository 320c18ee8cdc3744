package io.github.movewright.view.internal.advice;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Which engine advises two players who have scores. */
class ScoredAdviceTest {
  private static final int LAST_OFFER = 200;

  /** Player 1 ends the game by move 1, or by move 2 lets player 2 pick one of many ends. */
  private record Offers(IntToDoubleFunction first, IntToDoubleFunction second)
      implements ScoredGame<Integer, Integer> {
    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<Integer> moves(Integer state) {
      return switch (state) {
        case 0 -> List.of(1, 2);
        case 2 -> IntStream.rangeClosed(3, LAST_OFFER).boxed().toList();
        default -> List.of();
      };
    }

    @Override
    public Step<Integer> play(Integer state, Integer move) {
      return Step.to(move);
    }

    @Override
    public Status status(Integer state) {
      return state == 0 || state == 2 ? Status.turnOf(1 + state / 2) : Status.drawn();
    }

    @Override
    public int players() {
      return 2;
    }

    @Override
    public double score(Integer end, int player) {
      return (player == 1 ? first : second).applyAsDouble(end);
    }
  }

  @Test
  void alphaBetaIsAskedOnlyIfTheScoresSeemToAddUpToTheSame() {
    Offers rounded = new Offers(end -> end / 7.0, end -> 0.1 - end / 7.0);
    Offers shared = new Offers(end -> end, end -> end);

    assertThat(GameKind.of(rounded, 0)).isEqualTo(GameKind.MINIMAX);
    assertThat(GameKind.of(shared, 0)).isEqualTo(GameKind.OTHER);
  }

  @Test
  void twoWhoseEveryEndScoresBelowZeroAreNoRivals() {
    assertThat(GameKind.of(new Offers(end -> -end, end -> end - 999), 0)).isEqualTo(GameKind.OTHER);
  }

  @Test
  void aRareEndThatIsGoodForBothIsFoundAllTheSame() {
    Offers game =
        new Offers(
            end -> end == LAST_OFFER ? 3 : end == 1 ? 1 : 0,
            end -> end == LAST_OFFER ? 3 : end == 1 ? 1 : 2);

    assertThat(GameKind.of(game, 0)).isEqualTo(GameKind.MINIMAX);
    assertThat(new DefaultAdviser<>(game).advise(0).orElseThrow().move()).isEqualTo(2);
  }
}
