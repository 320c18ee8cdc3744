package io.github.movewright.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.movewright.game.Chance;
import io.github.movewright.game.Dice;
import io.github.movewright.game.HiddenGame;
import io.github.movewright.game.ScoredGame;
import io.github.movewright.game.Status;
import io.github.movewright.game.Step;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Small hidden games of odd shapes, which a map must either solve or leave to samples. */
class HiddenMapTest {
  /**
   * Each line is a place, its mover, and its moves with the places to which they lead. Of several
   * places one is rolled. A number ends the game, and is what player 2 pays to player 1. Player 2
   * sees only the first letter of a place.
   */
  private record Places(String... lines)
      implements HiddenGame<String, String>, ScoredGame<String, String> {
    @Override
    public String start() {
      return "start";
    }

    @Override
    public List<String> moves(String place) {
      return status(place).isOver() ? List.of() : List.copyOf(exits(place).keySet());
    }

    @Override
    public Step<String> play(String place, String move) {
      List<String> next = List.of(exits(place).getOrDefault(move, "0").split(","));
      return Step.to(next.size() == 1 ? next.get(0) : Chance.seeded(1).dice().pick(next));
    }

    @Override
    public Status status(String place) {
      return Character.isLetter(place.charAt(0))
          ? Status.turnOf(Integer.parseInt(words(place)[1]))
          : Status.drawn();
    }

    @Override
    public String view(String place, int player) {
      return player == 1 || status(place).isOver() ? place : alike(place).get(0);
    }

    @Override
    public String sample(String view, int player, Dice dice) {
      return player == 1 || status(view).isOver() ? view : dice.pick(alike(view));
    }

    @Override
    public int players() {
      return 2;
    }

    @Override
    public double score(String end, int player) {
      return (player == 1 ? 1 : -1) * Integer.parseInt(end);
    }

    private List<String> alike(String place) {
      return Arrays.stream(lines)
          .filter(line -> line.charAt(0) == place.charAt(0))
          .map(line -> line.substring(0, line.indexOf(' ')))
          .toList();
    }

    private String[] words(String place) {
      return Arrays.stream(lines)
          .filter(line -> line.startsWith(place + " "))
          .findFirst()
          .orElseThrow()
          .split("[ :]");
    }

    private Map<String, String> exits(String place) {
      String[] words = words(place);
      Map<String, String> exits = new LinkedHashMap<>();
      for (int at = 2; at < words.length; at += 2) {
        exits.put(words[at], words[at + 1]);
      }
      return exits;
    }
  }

  // To be found costs 1 on the left and 3 on the right, so the game is worth -0.75 to the hider.
  private static final String LEFT = "hl 2 left:-1 right:0";
  private static final String RIGHT = "hr 2 left:0 right:-3";

  @Test
  void aPlaceThatIsReachedByAShortWayAndALongOneCountsBoth() {
    Places game =
        new Places(
            "start 1 short:al long:b",
            "b 1 left:al right:ar",
            "al 1 on:hl",
            "ar 1 on:hr",
            LEFT,
            RIGHT);

    assertValues(choice(game, "hl"), 0.75, 0.75);
    assertValues(choice(game, "start"), -0.75, -0.75);
  }

  @Test
  void movesMayBeListedInAnotherOrderInPlacesThatLookAlike() {
    Places game = new Places("start 1 left:hl right:hr", LEFT, "hr 2 right:-3 left:0");

    assertValues(choice(game, "start"), -0.75, -0.75);
  }

  @Test
  void aSecretRollHasItsOwnOddsAndNotThoseOfTheSample() {
    Places game = new Places("start 1 roll:hl,hl,hl,hl,hr", LEFT, RIGHT);

    assertValues(choice(game, "hr"), 0.8, 0.6);
  }

  @Test
  void playMayComeRoundToAPlaceThatBothKnow() {
    Places game =
        new Places(
            "start 1 left:hl right:hr",
            "hl 2 left:-1 right:1 again:start",
            "hr 2 left:1 right:-3 again:start");

    // Player 2 could put the guess off for ever, but it is worth a third to them.
    assertValues(choice(game, "start"), -1 / 3.0, -1 / 3.0);
  }

  @Test
  void aGameThatNoMapCanSolveIsSampledUntilTheLimit() {
    String start = "start 1 left:hl right:hr";
    List<Places> games =
        List.of(
            new Places(start, LEFT + " again:hl", RIGHT + " again:hr"),
            new Places(start, LEFT, "hr 2 left:0 other:-3"),
            new Places(start, "hl 1 left:-1 right:0", RIGHT));

    assertThat(games)
        .allSatisfy(game -> assertThat(choice(game, "start").limit()).contains(Limit.STATES));
  }

  private static void assertValues(Choice<String> choice, double best, double other) {
    assertThat(choice.limit()).isEmpty();
    assertThat(choice.value()).isCloseTo(best, within(0.01));
    assertThat(choice.candidates().get(1).value()).isCloseTo(other, within(0.01));
  }

  private static Choice<String> choice(Places game, String place) {
    return MonteCarlo.of(game, 1).within(Limits.states(1_000)).choose(place).orElseThrow();
  }
}
