package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.game.Dice;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.search.RingOfThreeTest.Ring;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Rounds of secret moves in games that are far too large to map. */
class LongSecretGamesTest {
  /**
   * Players 1 and 2 each add a letter in secret, round after round. The judge is given the letters
   * of whole rounds, and says "1" or "2" for a winner, "=" for a draw, or "" to play on.
   */
  record Letters(UnaryOperator<String> judge) implements HiddenGame<String, Character> {
    @Override
    public String start() {
      return "";
    }

    @Override
    public List<Character> moves(String letters) {
      return status(letters).isOver() ? List.of() : List.of('a', 'b');
    }

    @Override
    public Step<String> play(String letters, Character letter) {
      return Step.to(letters + letter);
    }

    @Override
    public Status status(String letters) {
      String verdict = letters.length() % 2 == 0 ? judge.apply(letters) : "";
      return switch (verdict) {
        case "" -> Status.turnOf(1 + letters.length() % 2);
        case "=" -> Status.drawn();
        default -> Status.wonBy(Integer.parseInt(verdict));
      };
    }

    @Override
    public String view(String letters, int player) {
      boolean isHidden = player == 2 && letters.length() % 2 == 1;
      return isHidden ? letters.substring(0, letters.length() - 1) + '?' : letters;
    }

    @Override
    public String sample(String view, int player, Dice dice) {
      return view.replace('?', "ab".charAt(dice.below(2)));
    }
  }

  // In the only equilibrium each player is indifferent, which takes exact odds from all the others.
  @ParameterizedTest
  @ValueSource(strings = {"", "H", "HH", "HTHT"})
  void withTwentyRoundsLeftBothSidesOfTheCoinAreWorthTheSame(String coins) {
    Choice<Character> choice = choice(new Ring(20), coins, 0, 8_000);

    assertThat(choice.limit()).contains(Limit.STATES);
    assertThat(choice.progress().states()).isBetween(7_000L, 8_000L);
    assertThat(choice.candidates()).allMatch(side -> side.states() > 2_500);
    assertThat(choice.candidates().get(1).value()).isCloseTo(choice.value(), within(0.03));
  }

  @Test
  void withTwentyRoundsLeftTheSecondPlayerShowsHeadsThreeTimesInFour() {
    long heads =
        IntStream.range(0, 60)
            .filter(seed -> choice(new Ring(20), "H", seed, 4_000).move() == 'H')
            .count();

    assertThat(heads / 60.0).isCloseTo(0.75, within(0.13));
  }

  @Test
  void theLastRoundsAreSolvedWithNoLimitReached() {
    Choice<Character> choice = choice(new Ring(20), "H".repeat(3 * 18 + 1), 0, 8_000);

    assertThat(choice.limit()).isEmpty();
    assertThat(choice.candidates())
        .allSatisfy(side -> assertThat(side.value()).isCloseTo(18 + 2 * 0.75, within(0.02)));
  }

  @Test
  void aLargerBudgetSeesARivalsAnswerThatPlayoutsMiss() {
    // After "a", player 2 wins by "b" in the next two rounds, and loses by anything else.
    Letters trap =
        new Letters(
            all ->
                all.length() < 30
                    ? ""
                    : all.charAt(0) == 'b' ? "=" : all.matches("...b.b.*") ? "2" : "1");

    assertThat(choice(trap, "", 0, 20_000).candidates())
        .map(each -> each.move() + ": " + Math.round(each.value()))
        .containsExactly("b: 0", "a: -1");
  }

  @Test
  void ofTwoSureWinsBeyondTheMapItTakesTheQuicker() {
    Letters race = new Letters(all -> all.length() < (all.startsWith("b") ? 20 : 40) ? "" : "1");

    for (int seed = 0; seed < 8; seed++) {
      assertThat(choice(race, "", seed, 3_000).move()).isEqualTo('b');
    }
  }

  /** The same letters, where every end costs both players five points. */
  record Penalty(Letters letters)
      implements HiddenGame<String, Character>, ScoredGame<String, Character> {
    @Override
    public String start() {
      return letters.start();
    }

    @Override
    public List<Character> moves(String state) {
      return letters.moves(state);
    }

    @Override
    public Step<String> play(String state, Character letter) {
      return letters.play(state, letter);
    }

    @Override
    public Status status(String state) {
      return letters.status(state);
    }

    @Override
    public String view(String state, int player) {
      return letters.view(state, player);
    }

    @Override
    public String sample(String view, int player, Dice dice) {
      return letters.sample(view, player, dice);
    }

    @Override
    public int players() {
      return 2;
    }

    @Override
    public double score(String end, int player) {
      return -5;
    }
  }

  // A playout is cut short before 5,000 letters, so that game counts as endless.
  @ParameterizedTest
  @ValueSource(ints = {40, 5_000})
  void whereEveryEndScoresBelowZeroItDoesNotPutTheEndOff(int letters) {
    for (char quick : List.of('a', 'b')) {
      Penalty game =
          new Penalty(
              new Letters(all -> all.startsWith("" + quick) || all.length() == letters ? "=" : ""));
      Choice<Character> choice = choice(game, "", 0, letters * 10 + 2_000);

      assertThat(choice.move()).isEqualTo(quick);
      assertThat(choice.candidates())
          .allSatisfy(each -> assertThat(each.value()).isCloseTo(-5, within(0.001)));
    }
  }

  @Test
  void playoutsThatProveTooLongLeaveHalfOfTheBudgetToTheTree() {
    for (char quick : List.of('a', 'b')) {
      Letters game =
          new Letters(all -> all.startsWith("" + quick) ? "1" : all.length() < 600 ? "" : "2");
      Choice<Character> choice = choice(game, "", 0, 2_000);

      assertThat(choice.move()).isEqualTo(quick);
      assertThat(choice.value()).isEqualTo(1);
    }
  }

  @Test
  void aSearchThatOnlyTheClockEndsHasAMove() {
    Opponent<String, Character> opponent =
        MonteCarlo.of(new Ring(40), 1).within(Limits.time(Duration.ofMillis(5)));

    assertThat(opponent.choose("H").orElseThrow().limit()).contains(Limit.TIME);
  }

  private static Choice<Character> choice(
      HiddenGame<String, Character> game, String state, int seed, int states) {
    return MonteCarlo.of(game, seed).within(Limits.states(states)).choose(state).orElseThrow();
  }
}
