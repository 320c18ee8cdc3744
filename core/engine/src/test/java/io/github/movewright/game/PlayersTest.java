package io.github.movewright.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class PlayersTest {
  /** A state counts the moves made, and a move adds its number. */
  private static class Counting implements Game<Integer, Integer> {
    private final List<Integer> moves;
    private final IntFunction<Status> statuses;

    Counting(List<Integer> moves, IntFunction<Status> statuses) {
      this.moves = moves;
      this.statuses = statuses;
    }

    @Override
    public Integer start() {
      return 0;
    }

    @Override
    public List<Integer> moves(Integer state) {
      return status(state).isOver() ? List.of() : moves;
    }

    @Override
    public Step<Integer> play(Integer state, Integer move) {
      return Step.to(state + move);
    }

    @Override
    public Status status(Integer state) {
      return statuses.apply(state);
    }
  }

  private static int playersOf(IntFunction<Status> statuses) {
    // The first move changes nothing, so always taking it would show one player only.
    return new Counting(List.of(0, 1), statuses).players();
  }

  @Test
  void aGameThatSaysNothingHasThePlayersWhoMoveOrWin() {
    assertThat(playersOf(made -> Status.playing())).isEqualTo(1);
    assertThat(playersOf(made -> made < 3 ? Status.playing() : Status.wonBy(1))).isEqualTo(1);
    assertThat(playersOf(made -> made < 3 ? Status.playing() : Status.wonBy(2))).isEqualTo(2);
    assertThat(playersOf(made -> Status.turnOf(made < 40 ? 1 : 2))).isEqualTo(2);
    assertThat(playersOf(made -> Status.turnOf(1 + made % 5))).isEqualTo(5);
  }

  @Test
  void aFaultyRuleLeavesThePlayersSeenSoFar() {
    assertThat(playersOf(made -> Status.turnOf(List.of(1, 2, 3).get(made)))).isEqualTo(3);
  }

  @Test
  void longListsOfMovesAreAskedForSeldom() {
    AtomicInteger furthest = new AtomicInteger();
    Counting wide =
        new Counting(
            Collections.nCopies(50_000, 1),
            made -> {
              furthest.accumulateAndGet(made, Math::max);
              return Status.turnOf(1 + made % 3);
            });

    assertThat(wide.players()).isEqualTo(3);
    assertThat(furthest).hasValue(12);
  }

  @Test
  void aGameWithNoPlayersIsRefused() {
    Counting nobody =
        new Counting(List.of(1), made -> Status.playing()) {
          @Override
          public int players() {
            return 0;
          }
        };

    assertThatThrownBy(new GuardedGame<>(nobody)::players).hasMessageContaining("at least 1");
  }
}
