package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.game.Dice;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Jordan's pennies: player 1 scores by matching 2, 2 by matching 3, and 3 by differing from 1.
 * Heads score 1 and tails 3. In the only equilibrium each is indifferent, so players 2 and 3 show
 * heads three times in four, and player 1 once.
 */
class RingOfThreeTest {
  /** The rounds are kept in the state, so many of them are too large to map. */
  record Ring(int rounds) implements HiddenGame<String, Character>, ScoredGame<String, Character> {
    @Override
    public String start() {
      return "";
    }

    @Override
    public List<Character> moves(String coins) {
      return status(coins).isOver() ? List.of() : List.of('H', 'T');
    }

    @Override
    public Step<String> play(String coins, Character side) {
      return Step.to(coins + side);
    }

    @Override
    public Status status(String coins) {
      return coins.length() == 3 * rounds ? Status.drawn() : Status.turnOf(1 + coins.length() % 3);
    }

    @Override
    public String view(String coins, int player) {
      char[] seen = coins.toCharArray();
      for (int coin = seen.length / 3 * 3; coin < seen.length; coin++) {
        seen[coin] = coin % 3 == player - 1 ? seen[coin] : '?';
      }
      return new String(seen);
    }

    @Override
    public String sample(String view, int player, Dice dice) {
      char[] coins = view.toCharArray();
      for (int coin = 0; coin < coins.length; coin++) {
        coins[coin] = coins[coin] == '?' ? "HT".charAt(dice.below(2)) : coins[coin];
      }
      return new String(coins);
    }

    @Override
    public int players() {
      return 3;
    }

    @Override
    public double score(String coins, int player) {
      int total = 0;
      for (int round = 0; round < coins.length(); round += 3) {
        char own = coins.charAt(round + player - 1);
        boolean scores = (own == coins.charAt(round + player % 3)) == (player < 3);
        total += !scores ? 0 : own == 'H' ? 1 : 3;
      }
      return total;
    }
  }

  @Test
  void onAMapEachPlayerExpectsThreeQuartersFromEitherSide() {
    for (String coins : List.of("", "H", "HH")) {
      assertThat(MonteCarlo.of(new Ring(1), 1).choose(coins).orElseThrow().candidates())
          .hasSize(2)
          .allSatisfy(side -> assertThat(side.value()).isCloseTo(0.75, within(0.01)));
    }
  }
}
