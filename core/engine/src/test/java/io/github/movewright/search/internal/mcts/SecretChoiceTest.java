package io.github.movewright.search.internal.mcts;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import io.github.movewright.search.Limits;
import io.github.movewright.search.internal.TurnBasedRules;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which blanks in a view are taken for a rival's choices, and which are left to its sample. */
class SecretChoiceTest {
  /**
   * Lays one coin in each step, which is a letter and the player whose turn it is. The letters c,
   * r, f and d are coins that only this player sees: chosen, rolled, fixed by the rules, or dealt
   * at the start. The letters C and R are coins that all see.
   */
  private record Coins(List<String> steps) implements HiddenGame<String, Character> {
    @Override
    public String start() {
      return kind(0) == 'd' ? "0" : "";
    }

    @Override
    public List<Character> moves(String coins) {
      return status(coins).isOver() ? List.of() : List.of('0', '1');
    }

    @Override
    public Step<String> play(String coins, Character side) {
      return Step.to(
          switch (Character.toLowerCase(kind(coins.length()))) {
            case 'r' -> coins + Chance.seeded(5).dice().below(2);
            case 'f' -> coins + '0';
            default -> coins + side;
          });
    }

    @Override
    public Status status(String coins) {
      return coins.length() == steps.size() ? Status.drawn() : Status.turnOf(owner(coins.length()));
    }

    @Override
    public int players() {
      return IntStream.range(0, steps.size()).map(this::owner).max().orElseThrow();
    }

    @Override
    public String view(String coins, int player) {
      return IntStream.range(0, coins.length())
          .mapToObj(
              at ->
                  owner(at) == player || Character.isUpperCase(kind(at))
                      ? coins.substring(at, at + 1)
                      : "?")
          .collect(Collectors.joining());
    }

    @Override
    public String sample(String view, int player, Dice dice) {
      return view.chars()
          .mapToObj(coin -> coin == '?' ? "" + dice.below(2) : Character.toString(coin))
          .collect(Collectors.joining());
    }

    private char kind(int step) {
      return steps.get(step).charAt(0);
    }

    private int owner(int step) {
      return steps.get(step).charAt(1) - '0';
    }
  }

  // The last column is how many states the players may have chosen, or 0 if chance has a part.
  @ParameterizedTest
  @CsvSource({
    "c1 C2, 0, 2",
    "c1 c2 C3, 00, 4",
    "c1 c1 c2 C1, 000, 8",
    "c1 R1 C2, 00, 2",
    "C1 c2 C1, 0, 1",
    "r1 C2, 0, 0",
    "f1 C2, 0, 0",
    "c1 C2 r2 C1, 0, 0",
    "d1 C2, 0, 0",
    "d1 C1 C2, 0, 0",
    "d1 C1 C2 C3, 0, 0",
    "c1 C1, 0, 0"
  })
  void blanksAreChoicesOnlyIfNoSecretInTheGameIsDealtOrRolled(
      String steps, String coins, int states) {
    assertThat(secretsOf(steps, coins, 10_000)).isEqualTo(states);
  }

  @ParameterizedTest
  @CsvSource({"6, 100, 64", "7, 8000, 0", "7, 8200, 128"})
  void secretsAreTooManyIfEachWouldGetUnderSixtyFourStates(int coins, int limit, int states) {
    assertThat(secretsOf("c1 ".repeat(coins) + "C2", "0".repeat(coins), limit)).isEqualTo(states);
  }

  private static int secretsOf(String steps, String coins, int limit) {
    Coins game = new Coins(List.of(steps.split(" ")));
    int player = game.status(coins).turn().orElseThrow();
    SecretChoice.Secrets<String> secrets =
        new SecretChoice<>(new TurnBasedRules<>(game), Limits.states(limit).start(), player)
            .behind(game.view(coins, player));
    return secrets == null ? 0 : secrets.states().size();
  }
}
