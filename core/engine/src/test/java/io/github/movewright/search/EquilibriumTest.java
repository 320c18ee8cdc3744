package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Games whose best odds are known: those that leave the rival indifferent. */
class EquilibriumTest {
  private static final int UNSEEN = -1;

  // Limits on states, for a game that fits on a map and for one that has to be sampled.
  private static final int MAPPED = 1_000;
  private static final int SAMPLED = 4_000;

  record Hands(int first, int second, String bets) {}

  /** Kuhn's poker: three cards, an ante of 1, and each player may pass or bet 1. */
  record Poker(Hands start) implements HiddenGame<Hands, String>, ScoredGame<Hands, String> {
    @Override
    public List<String> moves(Hands hands) {
      return status(hands).isOver() ? List.of() : List.of("p", "b");
    }

    @Override
    public Step<Hands> play(Hands hands, String move) {
      return Step.to(new Hands(hands.first, hands.second, hands.bets + move));
    }

    @Override
    public Status status(Hands hands) {
      boolean goesOn = hands.bets.length() < 2 || hands.bets.equals("pb");
      return goesOn ? Status.turnOf(1 + hands.bets.length() % 2) : Status.drawn();
    }

    @Override
    public Hands view(Hands hands, int player) {
      return new Hands(
          player == 1 ? hands.first : UNSEEN, player == 2 ? hands.second : UNSEEN, hands.bets);
    }

    @Override
    public Hands sample(Hands view, int player, Dice dice) {
      int other = (Math.max(view.first, view.second) + 1 + dice.below(2)) % 3;
      return new Hands(
          player == 1 ? view.first : other, player == 2 ? view.second : other, view.bets);
    }

    @Override
    public int players() {
      return 2;
    }

    @Override
    public double score(Hands end, int player) {
      int showdown = Integer.signum(end.first - end.second) * (end.bets.endsWith("b") ? 2 : 1);
      int gain = end.bets.equals("bp") ? 1 : end.bets.equals("pbp") ? -1 : showdown;
      return player == 1 ? gain : -gain;
    }
  }

  record Tosses(List<Integer> sides, Chance chance) {}

  /**
   * Rounds in which coins are laid in secret and shown at the end. The state keeps every coin, so
   * many rounds are too large to map.
   *
   * @param layers who lays each coin of a round; 0 is a toss that all see
   * @param gain what player 1 takes from player 2 for a round
   */
  record Coins(List<Integer> layers, int rounds, ToIntFunction<List<Integer>> gain)
      implements HiddenGame<Tosses, Integer>, ScoredGame<Tosses, Integer> {
    @Override
    public Tosses start() {
      return new Tosses(List.of(), Chance.seeded(1));
    }

    @Override
    public List<Integer> moves(Tosses tosses) {
      return status(tosses).isOver() ? List.of() : List.of(0, 1);
    }

    @Override
    public Step<Tosses> play(Tosses tosses, Integer side) {
      List<Integer> sides = new ArrayList<>(tosses.sides);
      sides.add(side);
      if (layerOf(sides.size()) != 0) {
        return Step.to(new Tosses(sides, tosses.chance));
      }
      Dice dice = tosses.chance.dice();
      sides.add(dice.below(2));
      return Step.to(new Tosses(sides, dice.rest()));
    }

    @Override
    public Status status(Tosses tosses) {
      int laid = tosses.sides.size();
      return laid == rounds * layers.size() ? Status.drawn() : Status.turnOf(layerOf(laid));
    }

    @Override
    public Tosses view(Tosses tosses, int player) {
      List<Integer> sides = new ArrayList<>(tosses.sides);
      for (int coin = sides.size() / layers.size() * layers.size(); coin < sides.size(); coin++) {
        sides.set(coin, layerOf(coin) == 0 || layerOf(coin) == player ? sides.get(coin) : UNSEEN);
      }
      return new Tosses(sides, tosses.chance);
    }

    @Override
    public Tosses sample(Tosses view, int player, Dice dice) {
      List<Integer> sides = new ArrayList<>(view.sides);
      sides.replaceAll(side -> side == UNSEEN ? dice.below(2) : side);
      return new Tosses(sides, view.chance);
    }

    @Override
    public int players() {
      return layers.contains(3) ? 3 : 2;
    }

    @Override
    public double score(Tosses end, int player) {
      int total = 0;
      for (int coin = 0; coin < end.sides.size(); coin += layers.size()) {
        total += gain.applyAsInt(end.sides.subList(coin, coin + layers.size()));
      }
      return player == 1 ? total : player == players() ? -total : 0;
    }

    private int layerOf(int coin) {
      return layers.get(coin % layers.size());
    }

    /** Returns the share of choices that are side 0, after these coins of the last round. */
    double oddsAfter(Integer... coins) {
      List<Integer> sides = new ArrayList<>();
      IntStream.range(0, (rounds - 1) * layers.size()).forEach(any -> sides.add(0));
      sides.addAll(List.of(coins));
      return odds(this, new Tosses(sides, Chance.seeded(2)), 0, rounds == 1 ? MAPPED : SAMPLED);
    }
  }

  @Test
  void theSecondPlayerInPokerBluffsAndCallsOneTimeInThree() {
    assertThat(bets(new Hands(1, 0, "p"))).isCloseTo(1.0 / 3, within(0.1));
    assertThat(bets(new Hands(0, 1, "b"))).isCloseTo(1.0 / 3, within(0.1));
    assertThat(bets(new Hands(0, 1, "p"))).isZero();
  }

  @Test
  void pokerCostsTheFirstPlayerAnEighteenth() {
    double sum = 0;
    for (int card = 0; card < 3; card++) {
      Poker game = new Poker(new Hands(card, (card + 1) % 3, ""));
      sum += MonteCarlo.of(game, 1).choose(game.start()).orElseThrow().value();
    }
    assertThat(sum / 3).isCloseTo(-1.0 / 18, within(0.002));
  }

  @Test
  void theRealDealIsNotSeen() {
    List<List<Candidate<String>>> thoughts = new ArrayList<>();
    for (int first : List.of(0, 2)) {
      Poker game = new Poker(new Hands(first, 1, ""));
      thoughts.add(
          MonteCarlo.of(game, 1).choose(new Hands(first, 1, "b")).orElseThrow().candidates());
    }
    assertThat(thoughts.get(0)).isEqualTo(thoughts.get(1));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 5})
  void aPlayerWhoHoldsASecretGuessesAtAnother(int rounds) {
    // Each hides a coin and guesses the other's. Player 1 gains 1 for side 0, and 3 for side 1.
    Coins game =
        new Coins(
            List.of(1, 2, 1, 2),
            rounds,
            c -> found(c.get(1), c.get(2)) - found(c.get(0), c.get(3)));

    assertThat(game.oddsAfter(0, 0)).isCloseTo(0.75, within(0.12));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 6})
  void theThirdOfThreeAnswersTheFirst(int rounds) {
    Coins game = new Coins(List.of(1, 2, 3), rounds, c -> -found(c.get(0), c.get(2)));

    assertThat(game.oddsAfter(0, 0)).isCloseTo(0.75, within(0.12));
  }

  @Test
  void aCoinThatIsHiddenBeforeTheStakesAreTossedIsSoughtAsSuch() {
    // Side 1 costs 2 or 5, and the hider lays it one time in six: too seldom to seek for 2.
    Coins game =
        new Coins(
            List.of(1, 0, 2),
            1,
            c -> c.get(0).equals(c.get(2)) ? -1 - c.get(0) * (1 + 3 * c.get(1)) : 0);

    assertThat(game.oddsAfter()).isCloseTo(5.0 / 6, within(0.1));
    assertThat(game.oddsAfter(0, 0)).isOne();
    assertThat(game.oddsAfter(0, 1)).isCloseTo(2.0 / 3, within(0.12));
  }

  private static int found(int coin, int guess) {
    return coin == guess ? 1 + 2 * coin : 0;
  }

  private static double bets(Hands hands) {
    return odds(new Poker(new Hands(hands.first, hands.second, "")), hands, "b", MAPPED);
  }

  private static <S, M> double odds(HiddenGame<S, M> game, S state, M move, int states) {
    return IntStream.range(0, 100)
        .mapToObj(seed -> MonteCarlo.of(game, seed).within(Limits.states(states)).choose(state))
        .mapToInt(choice -> choice.orElseThrow().move().equals(move) ? 1 : 0)
        .average()
        .orElseThrow();
  }
}
