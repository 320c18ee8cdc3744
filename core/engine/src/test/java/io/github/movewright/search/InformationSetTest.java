package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Status;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What Monte Carlo reports, and where it stops, in a game of chance. */
class InformationSetTest {
  private static final int LOST = 99;

  /** A lock that opens after so many moves, each the last digit of its place. */
  private static DiceGame lock(int length, DiceGame.Rule onward) {
    return new DiceGame(
        at -> at == LOST ? Status.lost() : at % 10 == length ? Status.solved() : Status.playing(),
        3,
        (at, move, dice) -> move == at % 10 ? onward.next(at, move, dice) : LOST);
  }

  @Test
  void theLineGoesOnUntilARollDecidesHowPlayDoes() {
    DiceGame plain = lock(3, (at, move, dice) -> at + 1);
    DiceGame forks = lock(3, (at, move, dice) -> at == 1 ? dice.pick(List.of(2, 12)) : at + 1);
    DiceGame mayEnd = lock(3, (at, move, dice) -> at == 1 ? dice.pick(List.of(2, 3)) : at + 1);

    assertThat(choice(plain, Limits.states(500)).line()).containsExactly(0, 1, 2);
    assertThat(choice(forks, Limits.states(500)).line()).containsExactly(0, 1);
    assertThat(choice(mayEnd, Limits.states(500)).line()).containsExactly(0, 1);
  }

  // Each sample of this game takes two states, and the first adds only the first move to the tree.
  @ParameterizedTest
  @CsvSource({"4, 1", "6, 2"})
  void aReplyThatWasSampledOnceIsNotYetExpected(int states, int length) {
    DiceGame game =
        new DiceGame(
            at -> at < 2 ? Status.playing() : Status.solved(), 1, (at, move, dice) -> at + 1);

    assertThat(choice(game, Limits.states(states)).line()).hasSize(length);
  }

  @Test
  void theMostSampledMoveIsChosenAndTheEffortAddsUp() {
    DiceGame coins = DiceGame.wager(4, (move, dice) -> 1 + dice.below(2));
    for (int states = 4; states < 60; states++) {
      List<Long> efforts =
          choice(coins, Limits.states(states)).candidates().stream()
              .map(Candidate::states)
              .toList();

      assertThat(efforts.stream().mapToLong(effort -> effort).sum()).isEqualTo(states);
      assertThat(efforts).allMatch(effort -> effort <= efforts.get(0));
    }
  }

  @ParameterizedTest
  @CsvSource({"2, 0", "3, 1"})
  void nothingIsSeenPastTheLimitOnDepth(int depth, double value) {
    DiceGame game =
        new DiceGame(
            at -> at < 3 ? Status.playing() : Status.solved(), 1, (at, move, dice) -> at + 1);

    Choice<Integer> choice = choice(game, Limits.depth(depth).and(Limits.states(60)));

    assertThat(choice.value()).isEqualTo(value);
    assertThat(choice.limit()).contains(Limit.STATES);
  }

  @Test
  void aStateWithNoMoveIsADraw() {
    DiceGame stuck =
        new DiceGame(at -> Status.playing(), 1, (at, move, dice) -> 1) {
          @Override
          public List<Integer> moves(Spot spot) {
            return spot.at() == 0 ? List.of(0) : List.of();
          }
        };

    assertThat(choice(stuck, Limits.states(9)).candidates()).hasToString("[0: 0.00 (9 states)]");
  }

  @Test
  void onlyATreeThatGrowsRunsOutOfMemory() {
    Limits limits = Limits.memory(5_000).and(Limits.states(5_000));
    DiceGame endless = new DiceGame(at -> Status.playing(), 2, (at, move, dice) -> 2 * at + move);

    assertThat(choice(DiceGame.wager(2, (move, dice) -> 1), limits).limit()).contains(Limit.STATES);
    assertThat(choice(endless, limits.and(Limits.depth(9))).limit()).contains(Limit.MEMORY);
  }

  private static Choice<Integer> choice(DiceGame game, Limits limits) {
    return MonteCarlo.of(game, 1).within(limits).choose(game.start()).orElseThrow();
  }
}
