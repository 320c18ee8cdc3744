package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Dice;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Rounds in which a player moves twice, and rounds that are too wide to map. */
class SecretRoundShapesTest {
  /**
   * In each of ten rounds player 1, player 2 and player 1 again add a letter in secret. Player 1
   * wins if their first two letters are the same.
   */
  record Echo(IntUnaryOperator lettersInRound) implements HiddenGame<String, Character> {
    @Override
    public String start() {
      return "";
    }

    @Override
    public List<Character> moves(String all) {
      int count = status(all).isOver() ? 0 : lettersInRound.applyAsInt(all.length() / 3);
      return IntStream.range(0, count).mapToObj(letter -> (char) ('a' + letter)).toList();
    }

    @Override
    public Step<String> play(String all, Character letter) {
      return Step.to(all + letter);
    }

    @Override
    public Status status(String all) {
      return all.length() < 30
          ? Status.turnOf(1 + all.length() % 3 % 2)
          : Status.wonBy(all.charAt(0) == all.charAt(2) ? 1 : 2);
    }

    @Override
    public String view(String all, int player) {
      char[] seen = all.toCharArray();
      for (int at = seen.length / 3 * 3; at < seen.length; at++) {
        seen[at] = at % 3 == player - 1 ? seen[at] : '?';
      }
      return new String(seen);
    }

    @Override
    public String sample(String view, int player, Dice dice) {
      String all = "";
      for (char letter : view.toCharArray()) {
        all += letter == '?' ? dice.pick(moves(all)) : letter;
      }
      return all;
    }
  }

  @Test
  void aPlayerActsOnTheSecretThatTheyChoseEarlierInTheRound() {
    assertEchoes(new Echo(round -> 3));
  }

  @Test
  void aRoundIsSolvedThoughTheNextProvesTooWideToMap() {
    assertEchoes(new Echo(round -> round == 1 ? 26 : 2));
  }

  private static void assertEchoes(Echo game) {
    for (char first : game.moves("")) {
      Choice<Character> choice =
          MonteCarlo.of(game, 1).within(Limits.states(12_000)).choose(first + "a").orElseThrow();

      assertThat(choice.move()).isEqualTo(first);
      assertThat(choice.candidates())
          .allSatisfy(
              each ->
                  assertThat(Math.round(each.value())).isEqualTo(each.move() == first ? 1 : -1));
    }
  }
}
