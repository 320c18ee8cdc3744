package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.game.Dice;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SecretMovesTest {
  private static final int NONE = -1;
  private static final int UNSEEN = -2;

  record Picks(int first, int pauses, int second) {}

  /**
   * Player 1 picks in secret and then passes so often; player 2 picks; the table says who gains.
   */
  record Blind(int options, int pauses, IntBinaryOperator gain)
      implements HiddenGame<Picks, Integer>, ScoredGame<Picks, Integer> {
    @Override
    public Picks start() {
      return new Picks(NONE, pauses, NONE);
    }

    @Override
    public List<Integer> moves(Picks picks) {
      int count = picks.first != NONE && picks.pauses > 0 ? 1 : options;
      return IntStream.range(0, picks.second == NONE ? count : 0).boxed().toList();
    }

    @Override
    public Step<Picks> play(Picks picks, Integer move) {
      if (picks.first == NONE) {
        return Step.to(new Picks(move, picks.pauses, NONE));
      }
      return Step.to(
          new Picks(picks.first, Math.max(picks.pauses - 1, 0), picks.pauses > 0 ? NONE : move));
    }

    @Override
    public Status status(Picks picks) {
      if (picks.second != NONE) {
        return Status.drawn();
      }
      return Status.turnOf(picks.first == NONE || picks.pauses > 0 ? 1 : 2);
    }

    @Override
    public Picks view(Picks picks, int player) {
      boolean hidden = player == 2 && picks.first != NONE && picks.second == NONE;
      return hidden ? new Picks(UNSEEN, picks.pauses, NONE) : picks;
    }

    @Override
    public Picks sample(Picks view, int player, Dice dice) {
      return view.first == UNSEEN ? new Picks(dice.below(options), view.pauses, NONE) : view;
    }

    @Override
    public int players() {
      return 2;
    }

    @Override
    public double score(Picks end, int player) {
      return (player == 1 ? 1 : -1) * gain.applyAsInt(end.first, end.second);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {2, 3})
  void aHiddenCoinIsFoundByLuckAlone(int boxes) {
    Blind game = new Blind(boxes, 0, (coin, guess) -> coin == guess ? -1 : 1);
    for (int seed = 0; seed < 4; seed++) {
      assertThat(choice(game, game.start(), seed, 50_000).candidates())
          .hasSize(boxes)
          .allSatisfy(each -> assertThat(each.value()).isCloseTo(1 - 2.0 / boxes, within(0.15)));
    }
  }

  @Test
  void aRivalInTheSearchDoesNotLearnWhatTheChooserHidEarlier() {
    Blind game = new Blind(3, 1, (coin, guess) -> coin == guess ? -1 : 1);
    double sum = 0;
    for (int seed = 0; seed < 10; seed++) {
      sum += choice(game, new Picks(0, 1, NONE), seed, 10_000).value();
    }
    assertThat(sum / 10).isCloseTo(1.0 / 3, within(0.2));
  }

  @Test
  void rockPaperAndScissorsComeUpEqually() {
    Blind game = new Blind(3, 0, (ours, theirs) -> (ours - theirs + 4) % 3 - 1);

    assertOdds(game, game.start(), 1.0 / 3, 1.0 / 3, 1.0 / 3);
    assertOdds(game, new Picks(0, 0, NONE), 1.0 / 3, 1.0 / 3, 1.0 / 3);
  }

  @Test
  void unequalStakesGetUnequalOddsAndABadMoveNone() {
    // Being found costs 1 in box 0 and 3 in box 1, so the rival is indifferent at odds of 3 to 1.
    Blind game =
        new Blind(3, 0, (coin, guess) -> coin == 2 ? -3 : coin == guess ? -1 - 2 * coin : 0);

    assertOdds(game, game.start(), 0.75, 0.25, 0);
  }

  private static void assertOdds(Blind game, Picks state, double... odds) {
    int games = 400;
    int[] counts = new int[odds.length];
    for (int seed = 0; seed < games; seed++) {
      counts[choice(game, state, seed, 200).move()]++;
    }
    for (int move = 0; move < odds.length; move++) {
      assertThat((double) counts[move] / games)
          .isCloseTo(odds[move], within(odds[move] == 0 ? 0 : 0.07));
    }
  }

  private static Choice<Integer> choice(Blind game, Picks state, int seed, int states) {
    return MonteCarlo.of(game, seed).within(Limits.states(states)).choose(state).orElseThrow();
  }
}
